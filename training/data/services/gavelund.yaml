lots_search:
  description: Search the auction house's lots by description.
  effect: read
  inputs: {q: string}
  outputs: {lots: [{lot_id: string, sale_id: string, consignor_id: string}]}
lots_set_reserve: {description: Set the lowest acceptable price., effect: write, inputs: {lot_id: string, amount: number}}
lots_withdraw: {description: Remove a lot from auction and return it to its owner., effect: destructive, inputs: {lot_id: string}}
lots_defer: {description: Carry a lot over to the next sale., effect: write, inputs: {lot_id: string}}
lots_condition: {description: Read a lot's condition report and dimensions., effect: read, inputs: {lot_id: string}}
lots_lab_test: {description: "Send a pigment, wood or metal sample for authentication.", effect: write, inputs: {lot_id: string}}
lots_photograph: {description: Book the photo studio for a lot., effect: write, inputs: {lot_id: string}}
bids_list:
  description: Absentee bids left on a lot.
  effect: read
  inputs: {lot_id: string}
  outputs: {bids: [{bid_id: string, bidder: string, amount: number}]}
bids_void: {description: Strike out an absentee bid., effect: destructive, inputs: {bid_id: string}}
sales_report: {description: Totals and sold rate of a sale., effect: read, inputs: {sale_id: string}}
consignors_search:
  description: Find sellers by name.
  effect: read
  inputs: {q: string}
  outputs: {consignors: [{consignor_id: string, name: string}]}
consignors_pay: {description: Pay out a seller's proceeds., effect: write, inputs: {consignor_id: string}}
consignors_statement: {description: Mail a seller a statement. Moves no money., effect: write, inputs: {consignor_id: string}}
staff_search:
  description: Find porters and specialists.
  effect: read
  inputs: {q: string}
  outputs: {staff: [{staff_id: string, name: string}]}
staff_absent: {description: Record an absence., effect: write, inputs: {staff_id: string, "until?": date}}
mileage_list:
  description: A staff member's mileage claims.
  effect: read
  inputs: {staff_id: string}
  outputs: {claims: [{claim_id: string, destination: string}]}
mileage_approve: {description: Approve a mileage claim., effect: write, inputs: {claim_id: string}}
mileage_query: {description: Ask the claimant to explain a mileage claim., effect: write, inputs: {claim_id: string}}
van_reserve: {description: Reserve the firm's van., effect: write, inputs: {day: date}}
van_service: {description: Book the van into the garage., effect: write}
supplies_order: {description: Buy packing or office materials., effect: write, inputs: {item: string}}
vault_climate: {description: Temperature and humidity in the strongroom., effect: read}
