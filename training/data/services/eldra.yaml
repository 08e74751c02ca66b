find_helpers:
  description: Search the relatives, neighbours and carers who look after an elderly parent.
  effect: read
  inputs: {q: string}
  outputs: {helpers: [{helper_id: string, name: string, phone: string}]}
invite_helper:
  description: Bring a new person into the care circle.
  effect: write
  inputs: {email: string}
remove_helper:
  description: Take a person out of the circle, ending all access.
  effect: destructive
  inputs: {helper_id: string}
message_helper:
  description: Private message to one person.
  effect: write
  inputs: {helper_id: string, text: string}
broadcast_update:
  description: News to the whole circle.
  effect: write
  inputs: {text: string}
list_visits:
  description: Care visits by day or helper.
  effect: read
  inputs: {"day?": date, "helper_id?": string}
  outputs: {visits: [{visit_id: string, start: datetime, helper_id: string}]}
add_visit:
  description: Plan a visit.
  effect: write
  inputs: {helper_id: string, start: datetime}
drop_visit:
  description: Take a visit off the rota.
  effect: destructive
  inputs: {visit_id: string}
read_visit_notes:
  description: What the helper wrote after a visit.
  effect: read
  inputs: {visit_id: string}
complain_to_agency:
  description: Raise a formal complaint about a visit with the care agency.
  effect: write
  inputs: {visit_id: string, text: string}
list_medicines:
  description: Current medicines with their alarm and latest pharmacy delivery.
  effect: read
  outputs: {medicines: [{medicine_id: string, name: string, purpose: string, alarm_id: string, delivery_id: string}]}
log_dose:
  description: Record that a dose was taken.
  effect: write
  inputs: {medicine_id: string}
reorder_medicine:
  description: Ask the pharmacy for more.
  effect: write
  inputs: {medicine_id: string}
track_delivery:
  description: Where a pharmacy parcel is.
  effect: read
  inputs: {delivery_id: string}
retime_alarm:
  description: Change when a pill alarm rings.
  effect: write
  inputs: {alarm_id: string, time: string}
silence_alarm:
  description: Switch a pill alarm off.
  effect: write
  inputs: {alarm_id: string}
find_papers:
  description: Search letters, wills and reports.
  effect: read
  inputs: {q: string}
  outputs: {papers: [{paper_id: string, title: string}]}
list_paper_readers:
  description: Who can open a paper.
  effect: read
  inputs: {paper_id: string}
grant_paper_access:
  description: Let a helper open a paper.
  effect: write
  inputs: {paper_id: string, helper_id: string}
list_outlays:
  description: Money a helper has advanced.
  effect: read
  inputs: {helper_id: string}
  outputs: {outlays: [{outlay_id: string, label: string, amount: number}]}
submit_outlay:
  description: Ask to be paid back for something you bought.
  effect: write
  inputs: {label: string, amount: number}
reimburse_outlay:
  description: Pay a helper back from the family pot.
  effect: write
  inputs: {outlay_id: string}
