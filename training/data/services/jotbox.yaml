search_notes:
  description: Search notes by words in the title or body. Returns note ids and titles only.
  effect: read
  inputs: {query: string}
read_note:
  description: Full text of a note.
  effect: read
  inputs: {note_id: string}
create_note:
  description: Write a new note. For things to do, use a task.
  effect: write
  inputs: {text: string, "title?": string}
append_to_note:
  description: Add text to the end of an existing note.
  effect: write
  inputs: {note_id: string, text: string}
pin_note:
  description: Pin or unpin.
  effect: write
  inputs: {note_id: string, pinned: boolean}
archive_note:
  description: Put a note out of the way. It stays searchable.
  effect: write
  inputs: {note_id: string}
delete_note:
  description: Erase a note permanently.
  effect: destructive
  inputs: {note_id: string}
get_lists:
  description: The user's to-do lists and their ids.
  effect: read
create_list:
  description: Start a to-do list.
  effect: write
  inputs: {name: string}
get_list_tasks:
  description: Open and finished tasks of one list, with task ids.
  effect: read
  inputs: {list_id: string}
get_agenda:
  description: Tasks that are overdue or due by a date, across all lists.
  effect: read
  inputs: {"until?": date}
add_task:
  description: Add a to-do. It goes to the inbox unless a list is given.
  effect: write
  inputs: {title: string, "list_id?": string, "due?": datetime}
complete_task:
  description: Mark as done.
  effect: write
  inputs: {task_id: string}
reopen_task:
  description: Mark a finished task as not done.
  effect: write
  inputs: {task_id: string}
reschedule_task:
  description: Change the due date.
  effect: write
  inputs: {task_id: string, due: datetime}
delete_task:
  description: Remove a task without completing it.
  effect: destructive
  inputs: {task_id: string}
share_list:
  description: Let another person see and edit a list.
  effect: write
  inputs: {list_id: string, email: string}
