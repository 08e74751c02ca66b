search_members:
  description: Find members of the rowing club by name or squad.
  effect: read
  inputs: {q: string}
  outputs: {members: [{member_id: string, name: string, squad_id: string}]}
get_member:
  description: Phone, address and emergency contact of one member.
  effect: read
  inputs: {member_id: string}
  outputs: {phone: string, address: string, emergency_contact: string}
suspend_member:
  description: Rest a membership for a while. No dues accrue.
  effect: write
  inputs: {member_id: string, until: date}
erase_member:
  description: Remove a member and their personal data for good.
  effect: destructive
  inputs: {member_id: string}
search_boats:
  description: Find boats by name, class or rack.
  effect: read
  inputs: {q: string}
  outputs: {boats: [{boat_id: string, name: string, rack: string}]}
ground_boat:
  description: Bar a boat from going on the water.
  effect: write
  inputs: {boat_id: string}
release_boat:
  description: Allow a grounded boat to be used again.
  effect: write
  inputs: {boat_id: string}
list_outings:
  description: Booked outings of a boat or a day.
  effect: read
  inputs: {"boat_id?": string, "day?": date}
  outputs: {outings: [{outing_id: string, start: datetime, booked_by_member_id: string}]}
book_outing:
  description: Reserve a boat for a time.
  effect: write
  inputs: {boat_id: string, start: datetime}
  outputs: {outing_id: string}
move_outing:
  description: Give a booked outing another time.
  effect: write
  inputs: {outing_id: string, start: datetime}
cancel_outing:
  description: Call off an outing.
  effect: destructive
  inputs: {outing_id: string}
list_damage_reports:
  description: Damage reported for one boat.
  effect: read
  inputs: {boat_id: string}
  outputs: {reports: [{report_id: string, summary: string, state: string}]}
report_damage:
  description: Record new damage to a boat.
  effect: write
  inputs: {boat_id: string, summary: string}
assign_damage_report:
  description: Put a volunteer in charge of a damage report.
  effect: write
  inputs: {report_id: string, volunteer_name: string}
close_damage_report:
  description: Mark damage as repaired.
  effect: write
  inputs: {report_id: string}
list_payments:
  description: What a member has paid.
  effect: read
  inputs: {member_id: string}
  outputs: {payments: [{payment_id: string, amount: number, purpose: string}]}
request_payment:
  description: Ask a member for money.
  effect: write
  inputs: {member_id: string, amount: number, purpose: string}
refund_payment:
  description: Return a payment.
  effect: write
  inputs: {payment_id: string, "amount?": number}
text_member:
  description: Send an SMS to one member.
  effect: write
  inputs: {member_id: string, text: string}
email_squad:
  description: Email everyone in a squad.
  effect: write
  inputs: {squad_id: string, body: string}
search_documents:
  description: Find minutes, policies and other club papers.
  effect: read
  inputs: {q: string}
  outputs: {documents: [{document_id: string, title: string}]}
set_document_audience:
  description: Decide who may read a document.
  effect: write
  inputs: {document_id: string, audience: committee|members|public}
