search_consignments:
  description: Find inbound freight consignments by supplier, purchase order or bill of lading.
  effect: read
  inputs:
    query: string
    mode?: sea|air|road|rail
  outputs: {consignments: [{consignment_no: string, supplier: string, purchase_order: string, mode: string, stage: string, eta: date}]}

get_consignment:
  description: Get the containers, pallets and customs entry of one inbound consignment.
  effect: read
  inputs:
    consignment_no: string
  outputs: {supplier: string, incoterm: string, booking_no: string, entry_no: string, pallets: integer, gross_kg: number, containers: [{container_no: string, size: string, seal_no: string}]}

track_container:
  description: Get the vessel, last port and arrival estimate of an inbound sea container.
  effect: read
  inputs:
    container_no: string (ISO 6346)
  outputs: {consignment_no: string, vessel: string, last_port: string, discharge_port: string, eta: date}

quote_pallets:
  description: Get hauliers' prices for trucking pallets in from a supplier.
  effect: read
  inputs:
    supplier_postcode: string
    supplier_country: string
    pallets: integer 1..33
    gross_kg: number
  outputs: {offers: [{offer_no: string, haulier: string, price_cents: integer, transit_days: integer}]}

quote_container:
  description: Get ocean rates for importing a full container.
  effect: read
  inputs:
    origin_port: string (UN/LOCODE)
    discharge_port: string
    size: 20ft|40ft|40ft_high|reefer
  outputs: {offers: [{offer_no: string, shipping_line: string, price_usd: number, sails_on: date, transit_days: integer}]}

book_transport:
  description: Accept a freight offer to have purchased goods collected from the supplier.
  effect: write
  inputs:
    offer_no: string
    purchase_order: string
    cargo_ready: date
    incoterm: EXW|FCA|FOB
  outputs: {booking_no: string, consignment_no: string, eta: date}

cancel_booking:
  description: Cancel an inbound freight booking for good, forfeiting the space and any deposit.
  effect: destructive
  inputs:
    booking_no: string
  outputs: {booking_no: string, forfeited_cents: integer}

divert_container:
  description: Have an inbound container that is at sea unloaded at a different port.
  effect: write
  inputs:
    container_no: string
    new_port: string (UN/LOCODE)
  outputs: {eta: date, diversion_fee_usd: number}

hold_in_bond:
  description: Keep an imported consignment in bonded storage at the port, deferring its duty.
  effect: write
  inputs:
    consignment_no: string
    until: date
  outputs: {bond_no: string, daily_fee_cents: integer}

list_demurrage:
  description: List import containers that are near or past the end of their free days at port.
  effect: read
  outputs: {containers: [{container_no: string, port: string, last_free_day: date, accrued_usd: number}]}

find_tariff_code:
  description: Find the customs tariff code for a kind of imported goods.
  effect: read
  inputs:
    goods: string
  outputs: {codes: [{hs_code: string, heading: string, licence_needed: boolean}]}

estimate_duty:
  description: Estimate import duty and VAT on goods without filing anything.
  effect: read
  inputs:
    hs_code: string
    origin_country: string (ISO alpha-2)
    customs_value_cents: integer
  outputs: {duty_rate_bp: integer, duty_cents: integer, vat_cents: integer}

file_customs_entry:
  description: Lodge the import declaration for a consignment with customs.
  effect: write
  inputs:
    consignment_no: string
    hs_code: string
    customs_value_cents: integer
    procedure: free_circulation|temporary|inward_processing
  outputs: {entry_no: string, status: string, duty_cents: integer}

get_customs_status:
  description: See whether an import declaration has cleared and which papers customs still wants.
  effect: read
  inputs:
    entry_no: string
  outputs: {status: string, examination_ordered: boolean, papers_wanted: "string[]", cleared_at: datetime}

void_customs_entry:
  description: Irrevocably invalidate an import declaration that has not yet cleared.
  effect: destructive
  inputs:
    entry_no: string
    grounds: duplicate|wrong_procedure|goods_not_arrived
  outputs: {entry_no: string, duty_reclaimed_cents: integer}

list_dock_slots:
  description: List free unloading slots at a site's goods-in dock.
  effect: read
  inputs:
    site: string
    day: date
  outputs: {slots: [{slot_no: string, door: string, starts: datetime, minutes: integer, takes_containers: boolean}]}

reserve_dock_slot:
  description: Reserve an unloading slot for the truck that brings an inbound consignment.
  effect: write
  inputs:
    slot_no: string
    consignment_no: string
    truck_plate?: string
  outputs: {door: string, gate_code: string}

sign_for_pallets:
  description: Sign the haulier's delivery note for the inbound pallets unloaded.
  effect: write
  inputs:
    consignment_no: string
    pallets_unloaded: integer 0..
    pallets_damaged?: integer = 0
    seal_intact?: boolean
  outputs: {delivery_note_no: string, pallets_short: integer}

claim_cargo_loss:
  description: Claim on the cargo insurance for supplier goods lost or damaged on their way to us.
  effect: write
  inputs:
    consignment_no: string
    peril: crushed|wet|temperature|missing
    amount_cents: integer
  outputs: {cargo_claim_no: string, survey_required: boolean}

get_landed_cost:
  description: Break down the total cost of bringing a consignment in.
  effect: read
  inputs:
    consignment_no: string
  outputs: {goods_cents: integer, freight_cents: integer, duty_cents: integer, port_fees_cents: integer, total_cents: integer}
