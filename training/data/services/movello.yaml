customers_lookup:
  description: Find customers of a two-van removals firm.
  effect: read
  inputs: {name: string}
  outputs: {customers: [{customer_id: string, name: string, phone: string}]}
customers_text:
  description: SMS a customer.
  effect: write
  inputs: {customer_id: string, text: string}
quotes_send:
  description: Email a non-binding price for a move.
  effect: write
  inputs: {customer_id: string, amount: number}
moves_list:
  description: Moves of a customer or a day.
  effect: read
  inputs: {"customer_id?": string, "day?": date}
  outputs: {moves: [{move_id: string, day: date, customer_id: string}]}
moves_get:
  description: Addresses, van and payment of a move.
  effect: read
  inputs: {move_id: string}
  outputs: {from: string, to: string, van_id: string, payment_id: string, customer_id: string}
moves_book:
  description: Firmly book a move.
  effect: write
  inputs: {customer_id: string, day: date}
moves_redate:
  description: Change the day.
  effect: write
  inputs: {move_id: string, day: date}
moves_cancel:
  description: Call a move off.
  effect: destructive
  inputs: {move_id: string}
moves_crew_note:
  description: Leave a remark for the crew.
  effect: write
  inputs: {move_id: string, text: string}
moves_parking_permit:
  description: Apply to the town for a no-parking zone on moving day.
  effect: write
  inputs: {move_id: string}
vans_locate:
  description: Current position of a van.
  effect: read
  inputs: {van_id: string}
vans_immobilise:
  description: Prevent the engine from starting.
  effect: write
  inputs: {van_id: string}
boxes_ship:
  description: Post empty packing boxes to a customer.
  effect: write
  inputs: {customer_id: string, count: integer}
storage_list:
  description: Storage units rented by a customer.
  effect: read
  inputs: {customer_id: string}
  outputs: {units: [{unit_id: string, contents: string}]}
storage_new_code:
  description: Replace the door code of a unit.
  effect: write
  inputs: {unit_id: string}
storage_end:
  description: End the rental of a unit.
  effect: destructive
  inputs: {unit_id: string}
claims_list:
  description: Damage claims on a move.
  effect: read
  inputs: {move_id: string}
  outputs: {claims: [{claim_id: string, item: string}]}
claims_open:
  description: Record a new damage claim.
  effect: write
  inputs: {move_id: string, item: string}
claims_refer:
  description: Hand a claim to the insurer.
  effect: write
  inputs: {claim_id: string}
claims_reject:
  description: Turn a claim down.
  effect: write
  inputs: {claim_id: string, reason: string}
payments_request:
  description: Bill for a move.
  effect: write
  inputs: {move_id: string, amount: number}
payments_refund:
  description: Return a payment.
  effect: write
  inputs: {payment_id: string}
