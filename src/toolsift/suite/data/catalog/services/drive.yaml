GetQuota:
  description: Reports how much of your drive storage is in use.
  effect: read
  outputs: {UsedMB: number, TrashMB: number, LimitMB: number}

SearchItems:
  description: Searches the company drive for files and folders by name.
  effect: read
  inputs:
    Name: string
    Kind?: file|folder
    MinSizeMB?: number
  outputs: {Items: [{ItemId: string, Name: string, Kind: string, Path: string, ParentFolderId: string, OwnerEmail: string, SizeMB: number, ModifiedAt: datetime, Url: string}]}

ListFolder:
  description: Lists what a folder directly contains.
  effect: read
  inputs:
    FolderId: string
  outputs: {FolderId: string, ParentFolderId: string, Items: [{ItemId: string, Name: string, Kind: string, OwnerEmail: string, SizeMB: number, ModifiedAt: datetime, Url: string}]}

CreateFolder:
  description: Creates an empty folder.
  effect: write
  inputs:
    Name: string
    ParentFolderId?: string
  outputs: {ItemId: string, ParentFolderId: string, Path: string}

RenameItem:
  description: Renames a file or folder where it is.
  effect: write
  inputs:
    ItemId: string
    NewName: string
  outputs: {ItemId: string, Name: string, PreviousName: string}

MoveItem:
  description: Moves a file or folder into another folder.
  effect: write
  inputs:
    ItemId: string
    ToFolderId: string
  outputs: {ItemId: string, ParentFolderId: string, PreviousFolderId: string, Path: string}

ListVersions:
  description: Lists the earlier saved versions of one file.
  effect: read
  inputs:
    ItemId: string
  outputs: {Versions: [{VersionId: string, Number: integer, SizeMB: number, SavedAt: datetime}]}

RevertToVersion:
  description: Makes an earlier version of a file the current one.
  effect: write
  inputs:
    VersionId: string
  outputs: {ItemId: string, VersionId: string, PreviousVersionId: string}

PruneVersions:
  description: Permanently drops a file's older versions, keeping the file itself.
  effect: destructive
  inputs:
    ItemId: string
    KeepLatest: integer 1..100
  outputs: {ItemId: string, Dropped: integer, FreedMB: number}

ListShares:
  description: Shows who has access to a file or folder.
  effect: read
  inputs:
    ItemId: string
  outputs: {Shares: [{ShareId: string, Name: string, Email: string, Role: string, External: boolean, GrantedByEmail: string, ExpiresOn: date}]}

ShareItem:
  description: Gives one person access to a file or folder.
  effect: write
  inputs:
    ItemId: string
    Email: string
    Role: viewer|commenter|editor
    ExpiresInDays?: integer
  outputs: {ShareId: string, ItemId: string, Url: string}

RemoveShare:
  description: Takes away one person's access to a file or folder.
  effect: write
  inputs:
    ShareId: string
  outputs: {ShareId: string, ItemId: string, Email: string}

ListComments:
  description: Shows the comments on a file.
  effect: read
  inputs:
    ItemId: string
  outputs: {Comments: [{CommentId: string, Author: string, Text: string, Resolved: boolean, PostedAt: datetime}]}

AddComment:
  description: Posts a comment on a file.
  effect: write
  inputs:
    ItemId: string
    Text: string
  outputs: {CommentId: string, ItemId: string}

ResolveComment:
  description: Marks a comment on a file as dealt with.
  effect: write
  inputs:
    CommentId: string
  outputs: {CommentId: string, ItemId: string, Resolved: boolean}

ListSyncDevices:
  description: Lists the computers and phones that sync your drive.
  effect: read
  outputs: {Devices: [{DeviceId: string, Name: string, Platform: string, LastSyncAt: datetime}]}

TrashItem:
  description: Moves a file or folder to the trash, from which it can be restored.
  effect: write
  inputs:
    ItemId: string
  outputs: {ItemId: string, RestorableUntil: date}

RestoreItem:
  description: Brings a file or folder back from the trash.
  effect: write
  inputs:
    ItemId: string
  outputs: {ItemId: string, ParentFolderId: string, Path: string}

DeleteItem:
  description: Deletes a file or folder permanently, bypassing the trash.
  effect: destructive
  inputs:
    ItemId: string
  outputs: {ItemId: string, FreedMB: number}
