GuestSearch:
  description: Find wedding guests by name, side or reply.
  effect: read
  inputs: {"q?": string, "rsvp?": yes|no|pending}
  outputs: {guests: [{guestId: string, name: string, rsvp: string}]}
GuestAdd:
  description: Put someone on the guest list. Nothing is sent to them.
  effect: write
  inputs: {name: string}
  outputs: {guestId: string}
GuestRemove:
  description: Strike someone from the guest list altogether.
  effect: destructive
  inputs: {guestId: string}
GuestRsvpSet:
  description: Record whether a guest is coming.
  effect: write
  inputs: {guestId: string, attending: boolean}
GuestMealSet:
  description: Record a menu choice or dietary need.
  effect: write
  inputs: {guestId: string, meal: string}
GuestInvitationSend:
  description: Send or resend the invitation to one guest.
  effect: write
  inputs: {guestId: string}
GuestRemindAll:
  description: Chase everyone who has not replied.
  effect: write
TableList:
  description: The seating plan with free chairs.
  effect: read
  outputs: {tables: [{tableId: string, name: string, free: integer, seated: "string[]"}]}
TableCreate:
  description: Add a table.
  effect: write
  inputs: {name: string, seats: integer}
TableSeatGuest:
  description: Place a guest at a table.
  effect: write
  inputs: {tableId: string, guestId: string}
VendorSearch:
  description: Browse the directory of florists, bands, caterers and others.
  effect: read
  inputs: {q: string}
  outputs: {vendors: [{vendorId: string, name: string}]}
VendorQuoteRequest:
  description: Ask a vendor for a price without commitment.
  effect: write
  inputs: {vendorId: string, "details?": string}
ContractList:
  description: Vendors you have already hired.
  effect: read
  outputs: {contracts: [{contractId: string, vendor: string, service: string}]}
ContractCancel:
  description: End a contract with a hired vendor.
  effect: destructive
  inputs: {contractId: string}
InstalmentList:
  description: Deposit and balance payments of a contract with due dates.
  effect: read
  inputs: {contractId: string}
  outputs: {instalments: [{instalmentId: string, label: string, amount: number, due: date}]}
InstalmentPay:
  description: Pay one instalment.
  effect: write
  inputs: {instalmentId: string}
