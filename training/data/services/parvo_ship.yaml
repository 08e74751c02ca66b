rate_q:
  description: Compare carrier prices.
  effect: read
  inputs: {to: string, kg: number}
addr_chk:
  description: Validate an address.
  effect: read
  inputs: {address: string}
cons_find:
  description: Find consignments by recipient or order reference; gives consignment ids.
  effect: read
  inputs: {q: string}
cons_mk:
  description: Book a consignment and buy postage.
  effect: write
  inputs: {to: string, kg: number}
cons_cxl:
  description: Cancel unused postage.
  effect: destructive
  inputs: {cons: string}
cons_trk:
  description: Location and ETA.
  effect: read
  inputs: {cons: string}
cons_rdr:
  description: Redirect in transit.
  effect: write
  inputs: {cons: string, to: string}
cons_pod:
  description: Proof of delivery (signature, photo).
  effect: read
  inputs: {cons: string}
cons_rtn:
  description: Make a prepaid return label.
  effect: write
  inputs: {cons: string}
cons_cust:
  description: File customs declaration.
  effect: write
  inputs: {cons: string, contents: string, value: number}
box_ls:
  description: Boxes in a consignment, with ids, weights and contents.
  effect: read
  inputs: {cons: string}
box_lbl:
  description: Reprint one box's label.
  effect: read
  inputs: {box: string}
box_clm:
  description: Claim for a lost or damaged box.
  effect: write
  inputs: {box: string, amount: number}
pu_ls:
  description: Booked courier pickups and their ids.
  effect: read
pu_mk:
  description: Book courier pickup.
  effect: write
  inputs: {at: datetime}
pu_mv:
  description: Reschedule a pickup.
  effect: write
  inputs: {pu: string, at: datetime}
pu_cxl:
  description: Cancel a pickup.
  effect: destructive
  inputs: {pu: string}
