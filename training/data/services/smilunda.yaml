dentist_search:
  description: Find dentists by name, area, language or speciality.
  effect: read
  inputs: {q: string}
  outputs: {dentists: [{dentist_id: string, name: string}]}
opening_list:
  description: Free chair times of a dentist.
  effect: read
  inputs: {dentist_id: string}
  outputs: {openings: [{opening_id: string, start: datetime}]}
visit_book:
  description: Take a free time for a routine visit.
  effect: write
  inputs: {opening_id: string}
visit_list:
  description: My past and coming dental visits.
  effect: read
  outputs: {visits: [{visit_id: string, dentist_id: string, start: datetime, reason: string}]}
visit_cancel:
  description: Give up a visit.
  effect: destructive
  inputs: {visit_id: string}
visit_running_late:
  description: Warn reception of a late arrival. The visit stays.
  effect: write
  inputs: {visit_id: string, minutes: integer}
sedation_request:
  description: Ask for sedation and anxious-patient care at a visit.
  effect: write
  inputs: {visit_id: string}
emergency_callback:
  description: Have the on-call dentist phone within minutes for acute pain, bleeding or injury.
  effect: write
  inputs: {symptoms: string}
aftercare_get:
  description: What to do and avoid after a treatment.
  effect: read
  inputs: {visit_id: string}
xray_list:
  description: Radiographs taken at a visit.
  effect: read
  inputs: {visit_id: string}
  outputs: {images: [{xray_id: string, url: string}]}
xray_share:
  description: Send a radiograph to an outside address.
  effect: write
  inputs: {xray_id: string, email: string}
estimate_list:
  description: Proposed treatments with their cost.
  effect: read
  outputs: {estimates: [{estimate_id: string, treatment: string, cost: number}]}
estimate_accept:
  description: Consent to a proposed treatment.
  effect: write
  inputs: {estimate_id: string}
instalments_start:
  description: Spread an estimate over monthly payments.
  effect: write
  inputs: {estimate_id: string, months: integer}
