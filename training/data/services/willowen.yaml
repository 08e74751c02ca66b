FindCases:
  description: Search funeral cases by the name of the deceased.
  effect: read
  inputs: {Name: string}
  outputs: {Cases: [{CaseId: string, Deceased: string, NextOfKinId: string}]}
OpenCase:
  description: Start a case for a person who has died.
  effect: write
  inputs: {Deceased: string, "DiedOn?": date}
  outputs: {CaseId: string}
FindRelatives:
  description: Search family contacts by name. Returns phone and address.
  effect: read
  inputs: {Name: string}
  outputs: {Relatives: [{RelativeId: string, Phone: string, Address: string, CaseId: string}]}
EditRelative:
  description: Correct a family contact's details.
  effect: write
  inputs: {RelativeId: string, "Phone?": string, "Address?": string, "Email?": string}
ListCeremonies:
  description: Viewings, services and burials planned for a case.
  effect: read
  inputs: {CaseId: string}
  outputs: {Ceremonies: [{CeremonyId: string, Kind: string, Start: datetime}]}
ScheduleCeremony:
  description: Plan a viewing, service or burial.
  effect: write
  inputs: {CaseId: string, Kind: viewing|service|burial, Start: datetime}
MoveCeremony:
  description: Change the time or room of a ceremony.
  effect: write
  inputs: {CeremonyId: string, "Start?": datetime, "Room?": string}
OrderFlowers:
  description: Order floral arrangements for a ceremony.
  effect: write
  inputs: {CeremonyId: string, Arrangement: string}
DraftObituary:
  description: Save obituary text privately for review.
  effect: write
  inputs: {CaseId: string, Text: string}
PublishObituary:
  description: Make the saved obituary public on the memorial page.
  effect: write
  inputs: {CaseId: string}
ListCondolences:
  description: Comments left by visitors on a memorial page.
  effect: read
  inputs: {CaseId: string}
  outputs: {Comments: [{CommentId: string, Author: string, Text: string}]}
HideCondolence:
  description: Take a visitor's comment off the memorial page.
  effect: write
  inputs: {CommentId: string}
AddCaseNote:
  description: Add a staff-only note to a case.
  effect: write
  inputs: {CaseId: string, Text: string}
ListPapers:
  description: Certificates and permits filed under a case.
  effect: read
  inputs: {CaseId: string}
  outputs: {Papers: [{PaperId: string, Title: string}]}
GrantPaperAccess:
  description: Let someone view a document online.
  effect: write
  inputs: {PaperId: string, Email: string}
PostOriginal:
  description: Send the physical original of a document by registered mail.
  effect: write
  inputs: {PaperId: string, To: string}
  outputs: {TrackingNo: string}
TrackDispatch:
  description: Delivery status of a posted document or urn.
  effect: read
  inputs: {TrackingNo: string}
MessageRelative:
  description: Write to a family contact by text or email.
  effect: write
  inputs: {RelativeId: string, Channel: sms|email, Text: string}
ListDirectors:
  description: Funeral directors on staff and who is on call.
  effect: read
  outputs: {Directors: [{DirectorId: string, Name: string, OnCall: boolean}]}
AssignDirector:
  description: Put a director in charge of a case.
  effect: write
  inputs: {CaseId: string, DirectorId: string}
GetAccount:
  description: Charges and open balance of a case.
  effect: read
  inputs: {CaseId: string}
  outputs: {AccountId: string, Balance: number}
PostReceipt:
  description: Book a payment received to an account.
  effect: write
  inputs: {AccountId: string, Amount: number}
SetInstalments:
  description: Split an account's balance into monthly payments.
  effect: write
  inputs: {AccountId: string, Months: integer}
