GetThreads:
  description: Search threads by words or board. Returns thread ids.
  effect: read
  inputs: {q: string}
GetThreadsThreadPosts:
  description: Posts in a thread, with post ids and authors.
  effect: read
  inputs: {threadId: string}
PostThreadsIdLock:
  description: Stop new replies.
  effect: write
  inputs: {threadId: string}
PostThreadsIdPin:
  description: Pin to top.
  effect: write
  inputs: {threadId: string}
PostThreadsIdMove:
  description: Move to another board.
  effect: write
  inputs: {threadId: string, board: string}
DeleteThreadsId:
  description: Erase a whole thread.
  effect: destructive
  inputs: {threadId: string}
PostPostsIdHide:
  description: Hide one post, reversibly.
  effect: write
  inputs: {postId: string}
PostPostsIdRestore:
  description: Unhide a post.
  effect: write
  inputs: {postId: string}
PatchPostsId:
  description: Edit a post's text.
  effect: write
  inputs: {postId: string, text: string}
GetMembers:
  description: Search members by handle. Returns member ids.
  effect: read
  inputs: {q: string}
GetMembersMemberSanctions:
  description: A member's warnings, mutes and bans, with ids.
  effect: read
  inputs: {memberId: string}
PostMembersIdWarn:
  description: Issue a formal warning.
  effect: write
  inputs: {memberId: string, reason: string}
PostMembersIdMute:
  description: Make a member read-only for a time.
  effect: write
  inputs: {memberId: string, hours: integer}
PostMembersIdBan:
  description: Ban permanently.
  effect: destructive
  inputs: {memberId: string}
DeleteSanctionsId:
  description: Lift a warning, mute or ban.
  effect: write
  inputs: {sanctionId: string}
GetFlags:
  description: Open user reports, with flag ids and the post concerned.
  effect: read
PostFlagsIdDismiss:
  description: Close a report as unfounded.
  effect: write
  inputs: {flagId: string}
