singer-search:
  description: Look up choir members by name or voice part
  effect: read
  inputs: {"name?": string, "voice?": soprano|alto|tenor|bass}
  outputs: {singers: [{singerId: string, name: string, voice: string, phone: string}]}
singer-add:
  description: New member
  effect: write
  inputs: {name: string, voice: string}
singer-edit:
  description: Change voice part or contact details
  effect: write
  inputs: {singerId: string, "voice?": string, "phone?": string, "email?": string}
singer-pause:
  description: Temporary leave; membership is kept
  effect: write
  inputs: {singerId: string, until: date}
singer-remove:
  description: End a membership for good
  effect: destructive
  inputs: {singerId: string}
rehearsal-list:
  description: Rehearsals in the calendar
  effect: read
  outputs: {rehearsals: [{rehearsalId: string, start: datetime, venue: string}]}
rehearsal-create:
  description: Add a rehearsal
  effect: write
  inputs: {start: datetime, "venue?": string}
rehearsal-change:
  description: Other time or venue for a rehearsal
  effect: write
  inputs: {rehearsalId: string, "start?": datetime, "venue?": string}
absence-report:
  description: Excuse a singer from one rehearsal
  effect: write
  inputs: {rehearsalId: string, singerId: string}
piece-search:
  description: Search the repertoire by title or composer
  effect: read
  inputs: {q: string}
  outputs: {pieces: [{pieceId: string, title: string, composer: string}]}
piece-files:
  description: Scores and practice tracks of a piece
  effect: read
  inputs: {pieceId: string}
  outputs: {files: [{fileId: string, label: string}]}
piece-annotate:
  description: Add a performance note to a piece
  effect: write
  inputs: {pieceId: string, text: string}
file-visibility:
  description: Set who may open a file
  effect: write
  inputs: {fileId: string, audience: committee|members|public}
file-delete:
  description: Erase a file
  effect: destructive
  inputs: {fileId: string}
copy-lend:
  description: Hand a printed score to a singer on loan
  effect: write
  inputs: {pieceId: string, singerId: string}
message-direct:
  description: Private message to one singer
  effect: write
  inputs: {singerId: string, text: string}
message-broadcast:
  description: Announcement to the whole choir or a section
  effect: write
  inputs: {text: string, "voice?": string}
enquiry-list:
  description: Incoming requests to hire the choir
  effect: read
  outputs: {enquiries: [{enquiryId: string, from: string, occasion: string}]}
enquiry-assign:
  description: Name the member who handles a request
  effect: write
  inputs: {enquiryId: string, singerId: string}
enquiry-decline:
  description: Turn down a request and notify the sender
  effect: write
  inputs: {enquiryId: string}
dues-list:
  description: Membership fees of a singer, paid and open
  effect: read
  inputs: {singerId: string}
  outputs: {dues: [{dueId: string, term: string, paid: boolean}]}
dues-settle:
  description: Mark a fee paid
  effect: write
  inputs: {dueId: string}
dues-waive:
  description: Forgive a fee
  effect: write
  inputs: {dueId: string}
