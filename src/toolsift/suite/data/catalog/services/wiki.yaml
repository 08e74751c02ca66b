spaces:
  description: List the spaces of the internal wiki.
  effect: read
  outputs: {spaces: [{space: string, name: string, homeSlug: string, pageCount: integer}]}

searchPages:
  description: Search the text of internal wiki pages.
  effect: read
  inputs:
    terms: string
    space?: string
  outputs: {pages: [{slug: string, title: string, space: string, excerpt: string}]}

readPage:
  description: Read a wiki page as Markdown.
  effect: read
  inputs:
    slug: string
    rev?: integer (latest if omitted)
  outputs: {title: string, markdown: string, rev: integer, editedAt: datetime}

pageTree:
  description: List the wiki pages nested under a page.
  effect: read
  inputs:
    slug: string
    depth?: integer 1..5 = 1
  outputs: {pages: [{slug: string, title: string, parentSlug: string}]}

newPage:
  description: Publish a new page in the internal wiki.
  effect: write
  inputs:
    parentSlug: string
    title: string
    markdown: string
  outputs: {slug: string, url: string, rev: integer}

editPage:
  description: Save new text for a wiki page as its next revision.
  effect: write
  inputs:
    slug: string
    markdown: string
    baseRev: integer (revision the edit started from)
    changeSummary?: string
  outputs: {slug: string, rev: integer}

pageHistory:
  description: Show who changed a wiki page and when.
  effect: read
  inputs:
    slug: string
  outputs: {revisions: [{rev: integer, editor: string, editedAt: datetime, changeSummary: string}]}

revertPage:
  description: Bring back an earlier revision of a wiki page, keeping the later ones in its history.
  effect: write
  inputs:
    slug: string
    toRev: integer
  outputs: {slug: string, rev: integer}

movePage:
  description: Move a wiki page and its subpages under another page.
  effect: write
  inputs:
    slug: string
    newParentSlug: string
    leaveRedirect?: boolean = true
  outputs: {slug: string, url: string, pagesMoved: integer}

restrictPage:
  description: Limit reading or editing of a wiki page to certain groups.
  effect: write
  inputs:
    slug: string
    action: read|edit
    groups: string[] (empty lifts the limit)
  outputs: {slug: string, readers: "string[]", editors: "string[]"}

discussPage:
  description: Post in the discussion under a wiki page.
  effect: write
  inputs:
    slug: string
    text: string
  outputs: {postId: string, watchersNotified: integer}

backlinks:
  description: List the wiki pages that link to a page.
  effect: read
  inputs:
    slug: string
  outputs: {pages: [{slug: string, title: string, linkText: string}]}

stalePages:
  description: List wiki pages that have gone unedited for a long time.
  effect: read
  inputs:
    space: string
    months?: integer 1..60 = 12
  outputs: {pages: [{slug: string, title: string, editedAt: datetime, monthlyViews: integer}]}

archivePage:
  description: Mark a wiki page as outdated and hide it from search, reversibly.
  effect: write
  inputs:
    slug: string
  outputs: {slug: string, archivedAt: datetime}

purgePage:
  description: Delete a wiki page and all its revisions for good.
  effect: destructive
  inputs:
    slug: string
    withSubpages?: boolean = false
  outputs: {pagesPurged: integer, linksBroken: integer}

expungeRevision:
  description: Permanently remove one revision from a wiki page's history.
  effect: destructive
  inputs:
    slug: string
    rev: integer
    reason: leakedSecret|personalData|legal
  outputs: {slug: string, revisionsLeft: integer}
