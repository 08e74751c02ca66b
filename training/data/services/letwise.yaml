find_units:
  description: Search flats by address, size or vacancy.
  effect: read
  inputs: {"q?": string, "vacant?": boolean}
advertise_unit:
  description: Publish a listing.
  effect: write
  inputs: {unit: string (unit id), "rent?": number}
unlist_unit:
  description: Take the listing offline.
  effect: write
  inputs: {unit: string (unit id)}
schedule_viewing:
  description: Arrange a showing.
  effect: write
  inputs: {unit: string (unit id), visitor: string, at: datetime}
list_applications:
  description: Applicants for a unit.
  effect: read
  inputs: {unit: string (unit id)}
screen_application:
  description: Run credit and reference checks. Makes no decision.
  effect: write
  inputs: {application: string (application id)}
accept_application:
  description: Offer the flat.
  effect: write
  inputs: {application: string (application id)}
decline_application:
  description: Turn an applicant down.
  effect: write
  inputs: {application: string (application id)}
find_leases:
  description: Search tenancies by tenant name or end date.
  effect: read
  inputs: {"tenant?": string, "ends_before?": date}
lease_ledger:
  description: Rent paid and arrears.
  effect: read
  inputs: {lease: string (lease id)}
record_rent:
  description: Log a received payment.
  effect: write
  inputs: {lease: string (lease id), amount: number}
renew_lease:
  description: Add another term.
  effect: write
  inputs: {lease: string (lease id), months: integer}
end_lease:
  description: Terminate a tenancy.
  effect: destructive
  inputs: {lease: string (lease id), move_out: date}
list_repairs:
  description: Open repair jobs of a unit.
  effect: read
  inputs: {unit: string (unit id)}
open_repair:
  description: Report a fault.
  effect: write
  inputs: {unit: string (unit id), problem: string}
close_repair:
  description: Mark job done.
  effect: write
  inputs: {repair: string (repair id)}
