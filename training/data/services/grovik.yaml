search_groves:
  description: Find code repositories (groves) by name, language or topic.
  effect: read
  inputs: {q: string}
  outputs: {groves: [{grove_id: string, name: string}]}
get_grove:
  description: Settings and statistics of one repository, such as size, licence and visibility.
  effect: read
  inputs: {grove_id: string}
  outputs: {name: string, licence: string, visibility: string, size_mb: number}
create_grove:
  description: Start an empty repository.
  effect: write
  inputs: {name: string, "visibility?": public|private}
  outputs: {grove_id: string}
archive_grove:
  description: Make a repository read-only. Nothing is lost.
  effect: write
  inputs: {grove_id: string}
delete_grove:
  description: Erase a repository with its whole history.
  effect: destructive
  inputs: {grove_id: string}
read_source:
  description: Contents of a file in a repository.
  effect: read
  inputs: {grove_id: string, path: string}
  outputs: {text: string}
list_branches:
  description: Branches of a repository.
  effect: read
  inputs: {grove_id: string}
  outputs: {branches: [{branch_id: string, name: string, author: string}]}
lock_branch:
  description: Forbid direct and forced pushes to a branch.
  effect: write
  inputs: {branch_id: string}
delete_branch:
  description: Remove a branch.
  effect: destructive
  inputs: {branch_id: string}
search_grafts:
  description: Search change proposals (grafts, also called pull requests) across all repositories by title, author or state.
  effect: read
  inputs: {"q?": string, "author?": string, "state?": open|landed|abandoned}
  outputs: {grafts: [{graft_id: string, title: string, author: string}]}
get_graft_diff:
  description: The lines that a graft changes.
  effect: read
  inputs: {graft_id: string}
  outputs: {diff: string}
open_graft:
  description: Propose the changes on a branch for review.
  effect: write
  inputs: {branch_id: string, "title?": string}
  outputs: {graft_id: string}
approve_graft:
  description: Record your approval. Does not merge.
  effect: write
  inputs: {graft_id: string}
land_graft:
  description: Merge a graft into its target.
  effect: write
  inputs: {graft_id: string, "squash?": boolean}
abandon_graft:
  description: Close a graft unmerged.
  effect: write
  inputs: {graft_id: string}
list_remarks:
  description: Review comments on a graft.
  effect: read
  inputs: {graft_id: string}
  outputs: {remarks: [{remark_id: string, author: string, text: string}]}
answer_remark:
  description: Reply to a review comment.
  effect: write
  inputs: {remark_id: string, text: string}
