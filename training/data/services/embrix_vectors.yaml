ListShelves:
  description: List vector collections (shelves).
  effect: read
CreateShelf:
  description: New empty collection.
  effect: write
  inputs: {Name: string, "Dimensions?": integer}
DescribeShelf:
  description: Vector count, dimensions and embedding model of a collection.
  effect: read
  inputs: {ShelfId: string}
ReembedShelf:
  description: Recompute all vectors with another embedding model.
  effect: write
  inputs: {ShelfId: string, Model: string}
DropShelf:
  description: Delete a collection entirely.
  effect: destructive
  inputs: {ShelfId: string}
QueryByMeaning:
  description: Passages closest in meaning to a question.
  effect: read
  inputs: {ShelfId: string, Text: string}
QueryByKeyword:
  description: Passages containing an exact string.
  effect: read
  inputs: {ShelfId: string, Text: string}
ListDocuments:
  description: Documents indexed in a collection.
  effect: read
  inputs: {ShelfId: string}
IngestDocument:
  description: Index one file, once.
  effect: write
  inputs: {ShelfId: string, Url: string}
GetDocumentChunks:
  description: Show how a document was split.
  effect: read
  inputs: {DocumentId: string}
TagDocument:
  description: Set metadata on a document.
  effect: write
  inputs: {DocumentId: string, Key: string, Value: string}
ForgetDocument:
  description: Remove one document's vectors.
  effect: destructive
  inputs: {DocumentId: string}
ListFeeders:
  description: Connectors (feeders) that keep a collection in sync with outside sources.
  effect: read
  inputs: {ShelfId: string}
AddFeeder:
  description: Connect a site or folder for continuous syncing.
  effect: write
  inputs: {ShelfId: string, Source: string}
RunFeeder:
  description: Sync right now.
  effect: write
  inputs: {FeederId: string}
PauseFeeder:
  description: Suspend syncing. Indexed content stays.
  effect: write
  inputs: {FeederId: string}
