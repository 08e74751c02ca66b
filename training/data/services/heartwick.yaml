BrowseSingles:
  description: Suggest new people to date.
  effect: read
  inputs: {"interest?": string}
  outputs: {people: [{personId: string, name: string}]}
LikePerson:
  description: Show interest in a suggested person.
  effect: write
  inputs: {personId: string}
ListMatches:
  description: People who liked you back.
  effect: read
  outputs: {matches: [{matchId: string, personId: string, name: string}]}
GetProfile:
  description: Someone's bio, job, habits and intentions.
  effect: read
  inputs: {personId: string}
ReadChat:
  description: Messages exchanged with a match.
  effect: read
  inputs: {matchId: string}
  outputs: {messages: [{messageId: string, text: string}]}
SendMessage:
  description: Write to a match.
  effect: write
  inputs: {matchId: string, text: string}
UnsendMessage:
  description: Withdraw one of your messages.
  effect: destructive
  inputs: {messageId: string}
ReportMessage:
  description: Flag an abusive or fraudulent message to moderators.
  effect: write
  inputs: {messageId: string}
Unmatch:
  description: End a match quietly.
  effect: destructive
  inputs: {matchId: string}
SetPreferences:
  description: Age range and distance of suggestions.
  effect: write
  inputs: {"minAge?": integer, "maxAge?": integer, "km?": integer}
EditBio:
  description: Change your own profile text.
  effect: write
  inputs: {text: string}
SnoozeAccount:
  description: Hide yourself for a while. Matches and chats are kept.
  effect: write
  inputs: {"until?": date}
DeleteAccount:
  description: Erase the account permanently.
  effect: destructive
ShareDatePlan:
  description: Tell your trusted contact which match you are meeting, where and when.
  effect: write
  inputs: {matchId: string, place: string, at: datetime}
