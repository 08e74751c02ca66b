list-shelves:
  description: List the wiki's shelves (top-level spaces).
  effect: read
  outputs: {shelves: [{shelf: string, name: string}]}
create-shelf:
  description: New top-level space for a team or topic.
  effect: write
  inputs: {name: string}
  outputs: {shelf: string}
search-leaves:
  description: Search wiki pages, called leaves, by title and text.
  effect: read
  inputs: {words: string}
  outputs: {hits: [{leaf: string, title: string}]}
read-leaf:
  description: The text of a page.
  effect: read
  inputs: {leaf: string}
  outputs: {markdown: string}
create-leaf:
  description: Write a new page. Goes to your private shelf by default.
  effect: write
  inputs: {title: string, "markdown?": string, "shelf?": string}
  outputs: {leaf: string}
append-to-leaf:
  description: Add text at the end of a page, keeping what is there.
  effect: write
  inputs: {leaf: string, markdown: string}
replace-in-leaf:
  description: Swap a passage of a page for new wording.
  effect: write
  inputs: {leaf: string, old: string, new: string}
move-leaf:
  description: Put a page on another shelf.
  effect: write
  inputs: {leaf: string, shelf: string}
lock-leaf:
  description: Make a page read-only, or editable again.
  effect: write
  inputs: {leaf: string, locked: boolean}
delete-leaf:
  description: Erase a page.
  effect: destructive
  inputs: {leaf: string}
export-leaf:
  description: Page as PDF or Word file.
  effect: read
  inputs: {leaf: string, format: pdf|docx}
  outputs: {url: string}
follow-leaf:
  description: Get notified when a page changes.
  effect: write
  inputs: {leaf: string}
list-margin-notes:
  description: Comments left on a page.
  effect: read
  inputs: {leaf: string}
  outputs: {notes: [{note: string, author: string, text: string}]}
add-margin-note:
  description: Comment on a page without changing its text.
  effect: write
  inputs: {leaf: string, text: string}
  outputs: {note: string}
answer-margin-note:
  description: Reply to a comment.
  effect: write
  inputs: {note: string, text: string}
settle-margin-note:
  description: Mark a comment as resolved.
  effect: write
  inputs: {note: string}
