discoverFeeds:
  description: Find feed URLs for a site name or a subject.
  effect: read
  inputs: {query: string}
  outputs: {feeds: [{feedUrl: string, title: string}]}
subscribe:
  description: Follow a feed. Wants the exact feed URL; a homepage or a name will fail, so run discoverFeeds for those.
  effect: write
  inputs: {feedUrl: string}
  outputs: {subId: string}
subscriptions:
  description: List followed feeds.
  effect: read
  outputs: {subs: [{subId: string, title: string, folder: string}]}
unsubscribe:
  description: Stop following a feed and drop its stored entries.
  effect: destructive
  inputs: {subId: string}
snoozeFeed:
  description: Hide a feed for a while.
  effect: write
  inputs: {subId: string, until: date}
fileUnder:
  description: Move a feed into a folder.
  effect: write
  inputs: {subId: string, folder: string}
feedHealth:
  description: Last fetch time and errors of a feed.
  effect: read
  inputs: {subId: string}
  outputs: {lastFetch: datetime, error: string}
unreadEntries:
  description: Headlines not yet read.
  effect: read
  inputs: {"subId?": string}
  outputs: {entries: [{entryId: string, title: string}]}
searchEntries:
  description: Search all stored entries, read or not.
  effect: read
  inputs: {text: string}
  outputs: {entries: [{entryId: string, title: string}]}
openEntry:
  description: Full article text.
  effect: read
  inputs: {entryId: string}
  outputs: {body: string}
starEntry:
  description: Keep an entry as a favourite.
  effect: write
  inputs: {entryId: string}
catchUp:
  description: Mark everything as read, in one feed or all.
  effect: write
  inputs: {"subId?": string}
blockWord:
  description: Filter out future entries that mention a word, across all feeds. The feeds themselves keep arriving. To silence a whole source use snoozeFeed or unsubscribe.
  effect: write
  inputs: {word: string}
exportOpml:
  description: Save all subscriptions as a file for another reader.
  effect: read
  outputs: {url: string}
