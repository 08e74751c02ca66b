draft_email:
  description: Save an email in your drafts without sending it.
  effect: write
  inputs:
    to: string[] (addresses)
    subject: string
    body: string
  outputs: {draft_id: string, url: string}

discard_draft:
  description: Delete an unsent email draft permanently.
  effect: destructive
  inputs:
    draft_id: string
  outputs: {draft_id: string, deleted: boolean}

send_email:
  description: Send an email from your work address straight away.
  effect: write
  inputs:
    to: string[] (addresses)
    subject: string
    body: string
    cc?: string[]
  outputs: {email_id: string, thread_id: string, sent_at: datetime}

list_bounces:
  description: List your emails that came back undelivered.
  effect: read
  inputs:
    since?: date
  outputs: {bounces: [{email_id: string, subject: string, reason: string, permanent: boolean, bounced_at: datetime}]}

get_signature:
  description: Show the signature added to your emails.
  effect: read
  outputs: {text: string, updated_at: datetime}

set_signature:
  description: Replace the signature added to your emails.
  effect: write
  inputs:
    text: string
  outputs: {text: string, updated_at: datetime}

get_sms_credit:
  description: Show the company's remaining prepaid SMS credit.
  effect: read
  outputs: {balance: number, currency: string, segments_this_month: integer}

send_sms:
  description: Send a text message to a mobile number.
  effect: write
  inputs:
    to: string (E.164, no spaces)
    text: string
    delay_minutes?: integer = 0
  outputs: {sms_id: string, status: string, segments: integer}

get_sms_receipt:
  description: Check whether a sent text message reached the handset.
  effect: read
  inputs:
    sms_id: string
  outputs: {sms_id: string, status: string, network: string, delivered_at: datetime}

find_chats:
  description: Find team chat channels and direct conversations by name.
  effect: read
  inputs:
    name: string
  outputs: {chats: [{chat_id: string, name: string, kind: string, topic: string, members: integer, has_guests: boolean, archived: boolean}]}

create_channel:
  description: Create a new team chat channel.
  effect: write
  inputs:
    name: string
    private?: boolean = false
  outputs: {chat_id: string, name: string}

mute_chat:
  description: Silence your notifications from a channel or direct conversation.
  effect: write
  inputs:
    chat_id: string
    hours: number
  outputs: {chat_id: string, muted_until: datetime}

post_message:
  description: Post in a team chat channel or direct conversation.
  effect: write
  inputs:
    chat_id: string
    text: string
    thread_id?: string (to reply in a thread)
  outputs: {message_id: string, chat_id: string, thread_id: string}

edit_message:
  description: Replace the text of a chat message that you posted.
  effect: write
  inputs:
    message_id: string
    text: string
  outputs: {message_id: string, chat_id: string, edited_at: datetime}

pin_message:
  description: Pin an existing chat message to the top of its channel.
  effect: write
  inputs:
    message_id: string
  outputs: {message_id: string, chat_id: string, pinned: boolean}

search_messages:
  description: Search the text of team chat messages.
  effect: read
  inputs:
    query: string
    chat_id?: string
  outputs: {messages: [{message_id: string, chat_id: string, chat_name: string, thread_id: string, author: string, author_email: string, mine: boolean, text: string, posted_at: datetime}]}

get_retention:
  description: Show how long a chat channel's history is kept.
  effect: read
  inputs:
    chat_id: string
  outputs: {chat_id: string, keep_days: integer, inherited: boolean}

delete_message:
  description: Remove a chat message for everyone, permanently.
  effect: destructive
  inputs:
    message_id: string
  outputs: {message_id: string, chat_id: string}
