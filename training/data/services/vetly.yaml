search_owners:
  description: Find clients by name, phone or email.
  effect: read
  inputs: {q: string}
  outputs: {owners: [{owner_id: string, name: string, phone: string}]}
update_owner:
  description: Change a client's contact details.
  effect: write
  inputs: {owner_id: string, "phone?": string, "email?": string, "address?": string}
search_animals:
  description: Find animals by name, breed, microchip number or owner name.
  effect: read
  inputs: {q: string}
  outputs: {animals: [{animal_id: string, name: string, species: string}]}
get_animal_chart:
  description: Full medical chart of one animal, with allergies, diagnoses and weight history.
  effect: read
  inputs: {animal_id: string}
  outputs: {allergies: "string[]", diagnoses: "string[]", weights: [{date: date, kg: number}]}
register_animal:
  description: Add a new animal to an existing client.
  effect: write
  inputs: {owner_id: string, name: string, species: dog|cat|rabbit|bird|other}
  outputs: {animal_id: string}
record_weight:
  description: Log a weighing.
  effect: write
  inputs: {animal_id: string, kg: number}
mark_deceased:
  description: Mark an animal as deceased. Stops all reminders and keeps the chart.
  effect: write
  inputs: {animal_id: string, "date?": date}
list_appointments:
  description: Appointments of one animal, or of the whole clinic on one day.
  effect: read
  inputs: {"animal_id?": string, "day?": date}
  outputs: {appointments: [{appointment_id: string, start: datetime, reason: string, vet: string}]}
create_appointment:
  description: Book a visit for an animal.
  effect: write
  inputs: {animal_id: string, start: datetime, "reason?": string}
  outputs: {appointment_id: string}
reschedule_appointment:
  description: Move a visit to another time.
  effect: write
  inputs: {appointment_id: string, start: datetime}
cancel_appointment:
  description: Cancel a visit and free the slot.
  effect: destructive
  inputs: {appointment_id: string}
list_prescriptions:
  description: Current and past medication of an animal.
  effect: read
  inputs: {animal_id: string}
  outputs: {prescriptions: [{prescription_id: string, drug: string, dose: string}]}
refill_prescription:
  description: Issue a repeat of an existing prescription at the same dose.
  effect: write
  inputs: {prescription_id: string}
discontinue_prescription:
  description: End a prescription so that no more repeats can be issued.
  effect: write
  inputs: {prescription_id: string, "reason?": string}
list_vaccinations:
  description: Vaccines given to an animal and the next due dates.
  effect: read
  inputs: {animal_id: string}
  outputs: {vaccinations: [{vaccine: string, given: date, due: date}]}
record_vaccination:
  description: Record a vaccine that was administered.
  effect: write
  inputs: {animal_id: string, vaccine: string, "batch?": string}
