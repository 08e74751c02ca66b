crm_contact_search:
  description: Search the removal firm's customers.
  effect: read
  inputs: {text: string}
  outputs: {hits: [{contactRef: string, name: string, phone: string}]}
crm_contact_create:
  description: Add a customer.
  effect: write
  inputs: {name: string, "phone?": string}
crm_contact_update:
  description: Change a customer's phone or email.
  effect: write
  inputs: {contactRef: string, "phone?": string, "email?": string}
crm_message_send:
  description: Write to a customer by SMS or email.
  effect: write
  inputs: {contactRef: string, text: string, "via?": sms|email}
cal_survey_book:
  description: Book a home visit to estimate the volume of a move.
  effect: write
  inputs: {contactRef: string, start: datetime}
ops_move_list:
  description: House moves booked by a customer.
  effect: read
  inputs: {contactRef: string}
  outputs: {moves: [{moveRef: string, day: date, crewRef: string, invoiceRef: string}]}
ops_move_redate:
  description: Put a move on another day.
  effect: write
  inputs: {moveRef: string, day: date}
ops_move_cancel:
  description: Cancel a move entirely.
  effect: destructive
  inputs: {moveRef: string}
ops_move_note:
  description: Leave an instruction for the crew on a move.
  effect: write
  inputs: {moveRef: string, text: string}
ops_inventory_get:
  description: The list of furniture and goods in a move.
  effect: read
  inputs: {moveRef: string}
  outputs: {items: [{itemRef: string, label: string}]}
ops_inventory_add:
  description: Add an item to be carried.
  effect: write
  inputs: {moveRef: string, label: string}
ops_inventory_remove:
  description: Take one item off a move.
  effect: write
  inputs: {itemRef: string}
ops_parking_request:
  description: Apply for a no-parking zone for the lorry.
  effect: write
  inputs: {moveRef: string, street: string}
ops_truck_locate:
  description: Live position of the lorry on a move.
  effect: read
  inputs: {moveRef: string}
ops_boxes_send:
  description: Deliver empty cartons to a customer.
  effect: write
  inputs: {contactRef: string, count: integer}
hr_staff_list:
  description: Office staff and foremen.
  effect: read
  outputs: {staff: [{staffRef: string, name: string, role: string}]}
desk_claim_list:
  description: Open damage claims.
  effect: read
  outputs: {claims: [{claimRef: string, summary: string, contactRef: string}]}
desk_claim_open:
  description: Register damage or loss on a move.
  effect: write
  inputs: {moveRef: string, summary: string}
desk_claim_assign:
  description: Choose who handles a claim.
  effect: write
  inputs: {claimRef: string, staffRef: string}
dms_file_list:
  description: Quotes, contracts and photos of a move.
  effect: read
  inputs: {moveRef: string}
  outputs: {files: [{fileRef: string, name: string}]}
dms_file_share:
  description: Give someone access to a file.
  effect: write
  inputs: {fileRef: string, email: string}
fin_invoice_get:
  description: Amount, lines and status of an invoice.
  effect: read
  inputs: {invoiceRef: string}
fin_payment_record:
  description: Book money received on an invoice.
  effect: write
  inputs: {invoiceRef: string, amount: number}
fin_claim_payout:
  description: Pay compensation for a claim.
  effect: write
  inputs: {claimRef: string, amount: number}
