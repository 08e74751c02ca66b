Case_Search:
  description: Search support cases by words, status or assignee.
  effect: read
  inputs: {"text?": string, "status?": open|waiting|solved}
  outputs: {cases: [{case_no: string, subject: string}]}
Case_Read:
  description: The whole conversation of a case and who raised it.
  effect: read
  inputs: {case_no: string}
  outputs: {caller_id: string, messages: [{message_id: string, text: string}]}
Case_Open:
  description: Raise a case on a customer's behalf.
  effect: write
  inputs: {email: string, subject: string}
  outputs: {case_no: string}
Case_Answer:
  description: Write a public reply in your own words. The customer receives it by email.
  effect: write
  inputs: {case_no: string, text: string}
Case_Aside:
  description: Leave an internal note that only agents see.
  effect: write
  inputs: {case_no: string, text: string}
Case_Solve:
  description: Mark a case as solved.
  effect: write
  inputs: {case_no: string}
Case_Reopen:
  description: Make a solved case active again.
  effect: write
  inputs: {case_no: string}
Case_Merge:
  description: Fold one case into another. Cannot be undone.
  effect: destructive
  inputs: {case_no: string, into: string}
Case_Route:
  description: Transfer a case to another desk.
  effect: write
  inputs: {case_no: string, desk_id: string}
Message_Redact:
  description: Black out sensitive text in one message.
  effect: destructive
  inputs: {message_id: string, text: string}
Desk_List:
  description: The support teams, with their backlog.
  effect: read
  outputs: {desks: [{desk_id: string, name: string, backlog: integer}]}
Desk_Scores:
  description: Satisfaction ratings and response times of one team.
  effect: read
  inputs: {desk_id: string, "since?": date}
  outputs: {csat: number, first_reply_minutes: integer}
Caller_Find:
  description: Find a customer by name, email or phone.
  effect: read
  inputs: {text: string}
  outputs: {callers: [{caller_id: string, name: string, plan: string}]}
Caller_Block:
  description: Refuse all further messages from a customer.
  effect: write
  inputs: {caller_id: string}
Canned_List:
  description: List the stock replies.
  effect: read
  outputs: {replies: [{canned_id: string, title: string}]}
Canned_Send:
  description: Answer a case with a stock reply.
  effect: write
  inputs: {case_no: string, canned_id: string}
Canned_Create:
  description: Save a new stock reply for reuse.
  effect: write
  inputs: {title: string, text: string}
  outputs: {canned_id: string}
