SearchItems:
  description: Searches files and folders by name or content. Items in the bin are not included.
  effect: read
  inputs: {Query: string, "Kind?": file|folder}
  outputs: {Items: [{ItemId: string, Name: string, Kind: string}]}
ListFolder:
  description: Shows what lies directly inside a folder.
  effect: read
  inputs: {FolderId: string}
  outputs: {Items: [{ItemId: string, Name: string}]}
CreateFolder:
  description: Makes an empty folder.
  effect: write
  inputs: {Name: string, "ParentId?": string}
  outputs: {ItemId: string}
UploadFile:
  description: Stores a local file in the drive.
  effect: write
  inputs: {LocalPath: string, "FolderId?": string}
  outputs: {ItemId: string}
DownloadFile:
  description: Fetches the current content of a file.
  effect: read
  inputs: {ItemId: string}
  outputs: {Url: string}
MoveItem:
  description: Relocates a file or folder.
  effect: write
  inputs: {ItemId: string, FolderId: string}
CopyItem:
  description: Duplicates an item and leaves the original as it is.
  effect: write
  inputs: {ItemId: string, "Name?": string}
  outputs: {ItemId: string}
RenameItem:
  description: Changes an item's name.
  effect: write
  inputs: {ItemId: string, Name: string}
BinItem:
  description: Puts an item in the bin. It can be recovered for 30 days.
  effect: write
  inputs: {ItemId: string}
ListBin:
  description: Lists deleted items.
  effect: read
  outputs: {Items: [{BinnedId: string, Name: string, DeletedAt: datetime}]}
RecoverItem:
  description: Brings an item back from the bin.
  effect: write
  inputs: {BinnedId: string}
EmptyBin:
  description: Destroys everything in the bin. There is no undo.
  effect: destructive
ListPasses:
  description: Lists the passes on an item. A pass is one person's right of access.
  effect: read
  inputs: {ItemId: string}
  outputs: {Passes: [{PassId: string, Holder: string, Role: string}]}
IssuePass:
  description: Shares an item with a person.
  effect: write
  inputs: {ItemId: string, Email: string, Role: viewer|editor}
  outputs: {PassId: string}
RevokePass:
  description: Ends one person's access.
  effect: destructive
  inputs: {PassId: string}
ListRevisions:
  description: Lists earlier saved states of a file, with author and time.
  effect: read
  inputs: {ItemId: string}
  outputs: {Revisions: [{RevisionId: string, Author: string, SavedAt: datetime}]}
RevertToRevision:
  description: Makes an earlier state the current one.
  effect: write
  inputs: {RevisionId: string}
