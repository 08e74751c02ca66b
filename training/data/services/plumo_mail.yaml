search_threads:
  description: Search the mailbox by sender, subject, words or date. Returns one row for each conversation, newest first.
  effect: read
  inputs: {query: string, "since?": date, "unread_only?": boolean}
  outputs: {threads: [{thread_id: string, subject: string, sender: string}]}
read_thread:
  description: Get the full text of every message in a conversation, with its enclosures.
  effect: read
  inputs: {thread_id: string}
  outputs: {messages: [{body: string, sender: string, enclosures: [{enclosure_id: string, filename: string}]}]}
send_mail:
  description: Start a new conversation and send it at once.
  effect: write
  inputs: {to: "string[]", subject: string, body: string}
  outputs: {thread_id: string}
reply_to_thread:
  description: Answer in an existing conversation.
  effect: write
  inputs: {thread_id: string, body: string, "all?": boolean}
forward_thread:
  description: Pass a conversation on to new recipients.
  effect: write
  inputs: {thread_id: string, to: "string[]", "note?": string}
archive_thread:
  description: Take a conversation out of the inbox. It stays searchable.
  effect: write
  inputs: {thread_id: string}
snooze_thread:
  description: Hide a conversation until a given time.
  effect: write
  inputs: {thread_id: string, until: datetime}
shred_thread:
  description: Delete a conversation permanently.
  effect: destructive
  inputs: {thread_id: string}
download_enclosure:
  description: Download one attached file.
  effect: read
  inputs: {enclosure_id: string}
  outputs: {url: string}
list_drafts:
  description: List unsent drafts.
  effect: read
  outputs: {drafts: [{draft_id: string, subject: string, to: string}]}
save_draft:
  description: Write a new message and keep it unsent.
  effect: write
  inputs: {"to?": "string[]", subject: string, body: string}
  outputs: {draft_id: string}
send_draft:
  description: Send a saved draft, now or later.
  effect: write
  inputs: {draft_id: string, "at?": datetime}
discard_draft:
  description: Delete a draft.
  effect: destructive
  inputs: {draft_id: string}
list_trays:
  description: List the trays (mail folders) with their unread counts.
  effect: read
  outputs: {trays: [{tray_id: string, name: string, unread: integer}]}
create_tray:
  description: Add a mail folder.
  effect: write
  inputs: {name: string}
  outputs: {tray_id: string}
move_to_tray:
  description: File a conversation in a tray.
  effect: write
  inputs: {thread_id: string, tray_id: string}
set_away_reply:
  description: Turn the automatic absence answer on or off.
  effect: write
  inputs: {enabled: boolean, "text?": string, "until?": date}
