find-cases:
  description: Search support cases by subject, requester name or state.
  effect: read
  inputs: {query: string}
  outputs: {cases: [{case_no: string, subject: string, requester_id: string}]}
read-thread:
  description: All messages in a case, oldest first.
  effect: read
  inputs: {case_no: string}
  outputs: {messages: [{message_id: string, author: string, text: string}]}
open-case:
  description: Start a case on behalf of a customer.
  effect: write
  inputs: {email: string, subject: string}
  outputs: {case_no: string}
send-reply:
  description: Answer the customer. The message goes out at once by email.
  effect: write
  inputs: {case_no: string, text: string}
add-whisper:
  description: Leave an internal note on a case. Customers never see whispers.
  effect: write
  inputs: {case_no: string, text: string}
route-case:
  description: Give a case to an agent or a team by name.
  effect: write
  inputs: {case_no: string, to: string}
set-urgency:
  description: Change how urgent a case is.
  effect: write
  inputs: {case_no: string, level: low|normal|high|critical}
snooze-case:
  description: Hide a case from the queue until a date. It stays unresolved.
  effect: write
  inputs: {case_no: string, until: date}
resolve-case:
  description: Mark a case as solved.
  effect: write
  inputs: {case_no: string}
redact-message:
  description: Black out one message for good. Use it for passwords and personal data.
  effect: destructive
  inputs: {message_id: string}
find-requesters:
  description: Search customers by name or email.
  effect: read
  inputs: {query: string}
  outputs: {requesters: [{requester_id: string, name: string, email: string}]}
block-requester:
  description: Reject all future messages from a customer.
  effect: write
  inputs: {requester_id: string}
find-guides:
  description: Search help centre articles.
  effect: read
  inputs: {query: string}
  outputs: {guides: [{guide_id: string, title: string, draft: boolean}]}
draft-guide:
  description: Write an unpublished help centre article.
  effect: write
  inputs: {title: string, body: string}
  outputs: {guide_id: string}
publish-guide:
  description: Make a drafted article public.
  effect: write
  inputs: {guide_id: string}
satisfaction-report:
  description: Customer ratings and response times for a period.
  effect: read
  inputs: {from: date, to: date}
  outputs: {score: number, first_reply_minutes: number}
