companies_search:
  description: Search member companies of the coworking network by name.
  effect: read
  inputs: {name: string}
  outputs: {results: [{company_id: string, name: string}]}
companies_retrieve:
  description: Retrieve the billing contact and home location of a company.
  effect: read
  inputs: {company_id: string}
  outputs: {name: string, billing_email: string, location_id: string}
companies_partial_update:
  description: Update the legal name or billing contact of a company.
  effect: write
  inputs: {company_id: string, "name?": string, "billing_email?": string}
companies_members_list:
  description: List the individuals enrolled under a company.
  effect: read
  inputs: {company_id: string}
  outputs: {results: [{member_id: string, name: string}]}
companies_members_create:
  description: Enrol an individual under a company.
  effect: write
  inputs: {company_id: string, name: string}
  outputs: {member_id: string}
companies_invoices_list:
  description: List the invoices of a company with settlement status.
  effect: read
  inputs: {company_id: string}
  outputs: {results: [{invoice_id: string, total: number, paid: boolean, date: date}]}
companies_credits_retrieve:
  description: Retrieve the remaining meeting room and printing allowance of a company.
  effect: read
  inputs: {company_id: string}
  outputs: {room_hours: number, pages: integer}
companies_credits_create:
  description: Purchase additional allowance for a company.
  effect: write
  inputs: {company_id: string, kind: room_hours|pages, quantity: integer}
companies_parcels_list:
  description: List postal items held at reception for a company.
  effect: read
  inputs: {company_id: string}
  outputs: {results: [{parcel_id: string, sender: string, received: date}]}
parcels_forward_create:
  description: Request onward dispatch of a held postal item.
  effect: write
  inputs: {parcel_id: string, address: string}
invoices_lines_list:
  description: List the individual positions of an invoice.
  effect: read
  inputs: {invoice_id: string}
  outputs: {results: [{label: string, amount: number, member_id: string}]}
invoices_payments_create:
  description: Settle an invoice using the stored payment method.
  effect: write
  inputs: {invoice_id: string}
members_search:
  description: Search individual members by name.
  effect: read
  inputs: {name: string}
  outputs: {results: [{member_id: string, name: string}]}
members_retrieve:
  description: Retrieve the contact details and company reference of a member.
  effect: read
  inputs: {member_id: string}
  outputs: {name: string, phone: string, email: string, company_id: string}
members_destroy:
  description: Erase a member record permanently.
  effect: destructive
  inputs: {member_id: string}
members_checkins_list:
  description: List the building entries recorded for a member.
  effect: read
  inputs: {member_id: string}
  outputs: {results: [{at: datetime, location_id: string}]}
members_keycards_list:
  description: List the access cards issued to a member.
  effect: read
  inputs: {member_id: string}
  outputs: {results: [{keycard_id: string, issued: date}]}
members_keycards_create:
  description: Issue an access card to a member.
  effect: write
  inputs: {member_id: string}
  outputs: {keycard_id: string}
keycards_destroy:
  description: Invalidate an access card.
  effect: destructive
  inputs: {keycard_id: string}
members_contracts_list:
  description: List the membership contracts of a member with term dates.
  effect: read
  inputs: {member_id: string}
  outputs: {results: [{contract_id: string, plan_id: string, ends: date}]}
members_contracts_create:
  description: Conclude a membership contract for a plan.
  effect: write
  inputs: {member_id: string, plan_id: string}
  outputs: {contract_id: string}
contracts_freeze_create:
  description: Suspend a contract for a limited period.
  effect: write
  inputs: {contract_id: string, until: date}
contracts_destroy:
  description: Terminate a contract at the end of its notice period.
  effect: destructive
  inputs: {contract_id: string}
locations_search:
  description: Search workspace locations by city or name.
  effect: read
  inputs: {query: string}
  outputs: {results: [{location_id: string, name: string}]}
locations_retrieve:
  description: Retrieve the opening hours, address and amenities of a location.
  effect: read
  inputs: {location_id: string}
  outputs: {address: string, hours: string, amenities: "string[]"}
locations_plans_list:
  description: List the membership plans sold at a location with monthly fees.
  effect: read
  inputs: {location_id: string}
  outputs: {results: [{plan_id: string, name: string, fee: number}]}
locations_events_list:
  description: List upcoming community events at a location.
  effect: read
  inputs: {location_id: string}
  outputs: {results: [{event_id: string, title: string, start: datetime}]}
events_attendees_create:
  description: Register a member for an event. Defaults to the caller.
  effect: write
  inputs: {event_id: string, "member_id?": string}
plans_retrieve:
  description: Retrieve the inclusions and notice period of a plan.
  effect: read
  inputs: {plan_id: string}
  outputs: {name: string, inclusions: "string[]", notice_days: integer}
