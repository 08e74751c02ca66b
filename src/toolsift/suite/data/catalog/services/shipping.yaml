carrier_list:
  description: Our parcel carrier accounts and their daily cut-off times.
  effect: read
  outputs: {carriers: [{carrier_ref: string, name: string, account_number: string, cutoff: string, active: boolean}]}

address_validate:
  description: Check that a postal address exists and normalise its spelling.
  effect: read
  inputs:
    street_address: string
    postcode: string
    country: string (ISO alpha-2)
  outputs: {valid: boolean, street_address: string, city: string, postcode: string, residential: boolean}

rate_quote:
  description: Compare carrier prices for sending a parcel; buys nothing.
  effect: read
  inputs:
    country: string (ISO alpha-2)
    postcode: string
    weight_g: integer
    longest_side_cm?: number
  outputs: {rates: [{rate_ref: string, carrier: string, service: string, price_minor: integer, currency: string, transit_days: integer}]}

box_list:
  description: The standard carton sizes set up for packing.
  effect: read
  outputs: {boxes: [{box_ref: string, name: string, length_cm: number, width_cm: number, height_cm: number, tare_g: integer}]}

label_buy:
  description: Buy a parcel label at a quoted rate.
  effect: write
  inputs:
    rate_ref: string
    recipient: string
    street_address: string
    insured_eur?: number = 0
  outputs: {shipment_ref: string, label_ref: string, tracking_number: string, label_url: string}

label_reprint:
  description: Print another copy of a label that is already paid for.
  effect: write
  inputs:
    label_ref: string
    paper?: a4|a6|thermal = thermal
  outputs: {label_ref: string, print_job_ref: string}

label_void:
  description: Void an unused parcel label, cancelling its shipment for good.
  effect: destructive
  inputs:
    label_ref: string
  outputs: {label_ref: string, shipment_ref: string, refunded_minor: integer, currency: string}

customs_declare:
  description: Add a customs declaration line to an export shipment.
  effect: write
  inputs:
    shipment_ref: string
    hs_code: string
    value_eur: number
  outputs: {declaration_ref: string, shipment_ref: string, lines: integer}

shipment_search:
  description: Find outbound shipments by order number or recipient name.
  effect: read
  inputs:
    query: string
  outputs: {shipments: [{shipment_ref: string, label_ref: string, order_number: string, tracking_number: string, return_tracking_number: string, recipient: string, recipient_phone: string, recipient_email: string, city: string, carrier: string, created_on: date}]}

shipment_hold:
  description: Pause an outbound shipment for some days; its label stays valid.
  effect: write
  inputs:
    shipment_ref: string
    days: integer 1..30
  outputs: {shipment_ref: string, resumes_on: date}

shipment_redirect:
  description: Send a parcel that is under way to a different address.
  effect: write
  inputs:
    shipment_ref: string
    street_address: string
    postcode: string
  outputs: {shipment_ref: string, tracking_number: string, previous_tracking_number: string, estimated_delivery: date}

manifest_close:
  description: Close today's handover manifest for a carrier; it can't be reopened.
  effect: destructive
  inputs:
    carrier_ref: string
  outputs: {manifest_ref: string, parcels: integer, document_url: string}

pickup_book:
  description: Have the carrier collect a labelled shipment from our premises.
  effect: write
  inputs:
    shipment_ref: string
    day: date
    window?: morning|afternoon|any = any
  outputs: {pickup_ref: string, shipment_ref: string, carrier: string, day: date}

pickup_cancel:
  description: Call off a booked carrier collection; labels are unaffected.
  effect: write
  inputs:
    pickup_ref: string
  outputs: {pickup_ref: string, status: string}

parcel_track:
  description: Current status, location and delivery estimate of an outbound parcel.
  effect: read
  inputs:
    tracking_number: string
  outputs: {shipment_ref: string, order_number: string, status: string, location: string, estimated_delivery: date, signed_by: string, scans: [{at: datetime, place: string, event: string}]}

claim_file:
  description: Claim compensation from the carrier for a lost or damaged parcel.
  effect: write
  inputs:
    shipment_ref: string
    cause: lost|damaged
    amount_eur: number
  outputs: {claim_ref: string, shipment_ref: string, status: string}

claim_list:
  description: Compensation claims that we have filed with parcel carriers.
  effect: read
  inputs:
    status?: open|paid|refused
  outputs: {claims: [{claim_ref: string, carrier: string, cause: string, amount_eur: number, status: string, filed_on: date}]}

carrier_scorecard:
  description: A carrier's on-time and damage rates across all our parcels.
  effect: read
  inputs:
    carrier_ref: string
    since: date
  outputs: {carrier_ref: string, parcels: integer, on_time_percent: number, damaged_percent: number}
