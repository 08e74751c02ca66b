find-pages:
  description: Find pages of the company web site by words in their title or path.
  effect: read
  inputs:
    words: string
    stage?: draft|scheduled|published
  outputs: {pages: [{page: string, title: string, path: string, stage: string}]}

read-page:
  description: Return the text and settings of a web page, as drafted or as live.
  effect: read
  inputs:
    page: string (page id)
    copy?: draft|live = live
  outputs: {title: string, path: string, markdown: string, meta_description: string, revision: integer}

draft-page:
  description: Start an unpublished web page at a given path.
  effect: write
  inputs:
    title: string
    path: string
    layout?: article|landing|legal = article
    markdown?: string
  outputs: {page: string, preview_url: string}

edit-page:
  description: Save changes to a web page's draft, leaving the live copy as it is.
  effect: write
  inputs:
    page: string (page id)
    title?: string
    markdown?: string
    meta_description?: string
  outputs: {revision: integer, preview_url: string}

publish-page:
  description: Put a page's draft live on the web site, now or at a set time.
  effect: write
  inputs:
    page: string (page id)
    at?: datetime
  outputs: {url: string, live_at: datetime}

unpublish-page:
  description: Take a page off the web site and keep it as a draft.
  effect: write
  inputs:
    page: string (page id)
  outputs: {stage: string, inbound_links: integer}

destroy-page:
  description: Remove a web page and all of its revisions beyond recovery.
  effect: destructive
  inputs:
    page: string (page id)
  outputs: {freed_path: string, revisions_removed: integer}

page-history:
  description: List who changed a web page and when.
  effect: read
  inputs:
    page: string (page id)
  outputs: {revisions: [{revision: integer, editor: string, saved_at: datetime}]}

revert-page:
  description: Copy an earlier revision of a web page into its draft.
  effect: write
  inputs:
    page: string (page id)
    revision: integer 1..
  outputs: {revision: integer, preview_url: string}

browse-media:
  description: Browse the pictures and clips embedded in the public web site.
  effect: read
  inputs:
    kind?: image|video
    unused_only?: boolean = false
  outputs: {media: [{media: string, alt_text: string, width_px: integer, used_on_pages: integer}]}

import-image:
  description: Import a picture from a URL for use on web pages.
  effect: write
  inputs:
    source_url: string
    alt_text: string
    max_width_px?: integer 100..4096
  outputs: {media: string, public_url: string, size_kb: integer}

purge-media:
  description: Permanently remove a picture or clip from the web site's media library.
  effect: destructive
  inputs:
    media: string (media id)
  outputs: {purged: boolean, pages_affected: integer}

list-redirects:
  description: List the site's URL redirects with their hit counts.
  effect: read
  inputs:
    path_prefix?: string
  outputs: {redirects: [{from_path: string, to_url: string, permanent: boolean, hits: integer}]}

add-redirect:
  description: Forward visitors from an old site path to a new address.
  effect: write
  inputs:
    from_path: string
    to_url: string
    permanent?: boolean = true
  outputs: {from_path: string, http_status: integer}

broken-links:
  description: Report the dead links that the last crawl of the site found.
  effect: read
  inputs:
    scope?: internal|external|all = all
  outputs: {crawled_at: datetime, links: [{page: string, href: string, http_status: integer}]}

show-menu:
  description: Show the entries of a site navigation menu in order.
  effect: read
  inputs:
    menu: header|footer|sidebar
  outputs: {entries: [{label: string, page: string, position: integer}]}

set-banner:
  description: Display a notice across the top of every web page until a set time.
  effect: write
  inputs:
    text: string
    until: datetime
    tone?: info|warning|celebration = info
  outputs: {banner: string, until: datetime}

audit-accessibility:
  description: Check a web page for contrast, heading and alt text problems.
  effect: read
  inputs:
    page: string (page id)
    level?: A|AA|AAA = AA
  outputs: {score: integer, findings: [{rule: string, element: string, severity: string}]}
