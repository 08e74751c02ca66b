QueryClients:
  description: Finds clients of the tattoo studio.
  effect: read
  inputs: {name: string}
  outputs: {clients: [{clientKey: string, name: string, phone: string}]}
ReviseClient:
  description: Changes name or contact data.
  effect: write
  inputs: {clientKey: string, "name?": string, "phone?": string, "email?": string}
EraseClient:
  description: Wipes a client and all personal data.
  effect: destructive
  inputs: {clientKey: string}
NoteOnClient:
  description: Private staff note about a client.
  effect: write
  inputs: {clientKey: string, text: string}
QueryArtists:
  description: Resident and guest artists with their styles.
  effect: read
  outputs: {artists: [{artistKey: string, name: string, style: string}]}
QueryFreeSlots:
  description: When an artist is available.
  effect: read
  inputs: {artistKey: string}
BlockArtistTime:
  description: Marks an artist as away so nobody can book.
  effect: write
  inputs: {artistKey: string, from: date, to: date}
QuerySittings:
  description: A client's tattoo appointments.
  effect: read
  inputs: {clientKey: string}
  outputs: {sittings: [{sittingKey: string, start: datetime, artistKey: string, motif: string}]}
CreateSitting:
  description: Books a tattoo appointment.
  effect: write
  inputs: {clientKey: string, start: datetime}
RetimeSitting:
  description: Moves an appointment.
  effect: write
  inputs: {sittingKey: string, start: datetime}
LogInkBatch:
  description: Records the pigment lot used in a sitting.
  effect: write
  inputs: {sittingKey: string, lot: string}
QueryDesigns:
  description: Drawings made for a client.
  effect: read
  inputs: {clientKey: string}
  outputs: {designs: [{designKey: string, title: string}]}
CommentOnDesign:
  description: Adds feedback to a drawing.
  effect: write
  inputs: {designKey: string, text: string}
SetDesignAudience:
  description: Decides who can see a drawing.
  effect: write
  inputs: {designKey: string, audience: studio|client|public}
SendConsentForm:
  description: Sends the health and consent form for signing.
  effect: write
  inputs: {clientKey: string}
SendAftercare:
  description: Sends the standard healing instructions.
  effect: write
  inputs: {clientKey: string}
SendChat:
  description: Free-text message to a client.
  effect: write
  inputs: {clientKey: string, text: string}
QueryInquiries:
  description: Unanswered tattoo ideas from the web form.
  effect: read
  outputs: {inquiries: [{inquiryKey: string, idea: string}]}
RouteInquiry:
  description: Passes an inquiry to an artist.
  effect: write
  inputs: {inquiryKey: string, artistKey: string}
RejectInquiry:
  description: Declines an inquiry.
  effect: write
  inputs: {inquiryKey: string}
RecordDeposit:
  description: Books a down payment for a sitting.
  effect: write
  inputs: {sittingKey: string, amount: number}
RefundDeposit:
  description: Pays a deposit back.
  effect: write
  inputs: {sittingKey: string}
ForfeitDeposit:
  description: Keeps a deposit after a no-show or late cancellation.
  effect: write
  inputs: {sittingKey: string}
MailGiftVoucher:
  description: Posts a printed gift voucher.
  effect: write
  inputs: {amount: number, address: string}
