matterSearch:
  description: Search matters by client, opponent or subject.
  effect: read
  inputs: {text: string}
  outputs: {matters: [{matterId: string, title: string, client: string}]}
matterGet:
  description: Court, parties, lead lawyer and stage of a matter.
  effect: read
  inputs: {matterId: string}
  outputs: {court: string, parties: "string[]", lead: string, stage: string}
matterOpen:
  description: Start a new matter.
  effect: write
  inputs: {client: string, title: string}
  outputs: {matterId: string}
matterClose:
  description: Close and archive a matter. Its records are kept.
  effect: write
  inputs: {matterId: string}
conflictCheck:
  description: Test a name against all present and former parties for conflicts of interest.
  effect: read
  inputs: {name: string}
  outputs: {clear: boolean, reasons: "string[]"}
documentList:
  description: Documents in a matter.
  effect: read
  inputs: {matterId: string}
  outputs: {documents: [{documentId: string, title: string, added: date}]}
documentRead:
  description: Full text of a document.
  effect: read
  inputs: {documentId: string}
  outputs: {text: string}
documentUpload:
  description: Store a file in a matter, for the firm's use only.
  effect: write
  inputs: {matterId: string, path: string}
  outputs: {documentId: string}
documentShare:
  description: Make a document visible to the client.
  effect: write
  inputs: {documentId: string}
documentEfile:
  description: Submit a document to the court electronically.
  effect: write
  inputs: {documentId: string}
  outputs: {receipt: string}
deadlineList:
  description: Upcoming deadlines of a matter.
  effect: read
  inputs: {matterId: string}
  outputs: {deadlines: [{deadlineId: string, title: string, due: date}]}
deadlineAdd:
  description: Docket a deadline.
  effect: write
  inputs: {matterId: string, title: string, due: date}
deadlineMove:
  description: Change a due date.
  effect: write
  inputs: {deadlineId: string, due: date}
deadlineComplete:
  description: Mark a deadline as met.
  effect: write
  inputs: {deadlineId: string}
timeLog:
  description: Record billable work.
  effect: write
  inputs: {matterId: string, hours: number, narrative: string}
timeList:
  description: Time entries of a matter.
  effect: read
  inputs: {matterId: string}
  outputs: {entries: [{entryId: string, hours: number, narrative: string, day: date}]}
timeWriteOff:
  description: Make a time entry non-billable.
  effect: write
  inputs: {entryId: string}
