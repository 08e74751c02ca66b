vc_status:
  description: Names of modified, staged and untracked files.
  effect: read
  outputs: {branch: string, files: [{path: string, state: string}]}
vc_diff:
  description: Line-by-line uncommitted changes.
  effect: read
  inputs: {"path?": string}
  outputs: {patch: string}
vc_log:
  description: List or search commit history by message, author or date. Gives hashes and subjects only; vc_show has the content.
  effect: read
  inputs: {"grep?": string, "author?": string, "since?": date}
  outputs: {commits: [{sha: string, subject: string}]}
vc_show:
  description: The full patch of one commit.
  effect: read
  inputs: {sha: string}
  outputs: {patch: string}
vc_blame:
  description: Which commit and author last touched each line of a file.
  effect: read
  inputs: {path: string, "line?": integer}
  outputs: {lines: [{sha: string, author: string}]}
vc_commit:
  description: Stage changes and record them locally.
  effect: write
  inputs: {message: string}
  outputs: {sha: string}
vc_revert:
  description: Add a new commit that undoes an earlier one. History is preserved, so this is safe on shared branches. For edits that were never committed use vc_discard.
  effect: write
  inputs: {sha: string}
vc_discard:
  description: Throw away uncommitted edits irrecoverably.
  effect: destructive
  inputs: {"path?": string}
vc_pick:
  description: Copy a single commit onto the current branch.
  effect: write
  inputs: {sha: string}
vc_branches:
  description: List branch names.
  effect: read
  outputs: {branches: [{branch: string, author: string}]}
vc_switch:
  description: Move to a branch, optionally creating it.
  effect: write
  inputs: {branch: string, "create?": boolean}
vc_merge:
  description: Merge a whole branch into the current one.
  effect: write
  inputs: {branch: string}
vc_shelve:
  description: Set uncommitted work aside for later, or bring it back.
  effect: write
  inputs: {action: put|restore}
vc_push:
  description: Upload local commits to the remote.
  effect: write
