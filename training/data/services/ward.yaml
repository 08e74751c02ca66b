search_inpatients:
  description: Find admitted patients by name, room or diagnosis.
  effect: read
  inputs: {q: string}
  outputs: {stays: [{stay_id: string, name: string, room: string}]}
get_stay:
  description: Summary of one stay with diagnosis, allergies, attending doctor and next of kin.
  effect: read
  inputs: {stay_id: string}
  outputs: {diagnosis: string, allergies: "string[]", attending: string, next_of_kin: string}
admit_patient:
  description: Admit a person to the ward and open a stay.
  effect: write
  inputs: {name: string, reason: string, "bed_id?": string}
  outputs: {stay_id: string}
discharge_patient:
  description: End a stay and release its bed. For a temporary absence use grant_leave.
  effect: write
  inputs: {stay_id: string, "destination?": home|rehab|care_home}
grant_leave:
  description: Let a patient leave for some hours or days while the bed is kept.
  effect: write
  inputs: {stay_id: string, until: datetime}
transfer_patient:
  description: Move a patient to another bed.
  effect: write
  inputs: {stay_id: string, bed_id: string}
list_beds:
  description: List beds with their state and features.
  effect: read
  inputs: {"state?": free|occupied|blocked, "isolation?": boolean}
  outputs: {beds: [{bed_id: string, room: string, window: boolean, state: string}]}
block_bed:
  description: Take a bed out of service.
  effect: write
  inputs: {bed_id: string, reason: string}
request_bed_cleaning:
  description: Ask housekeeping to clean a bed.
  effect: write
  inputs: {bed_id: string, "deep?": boolean}
record_vitals:
  description: Chart temperature, pulse, blood pressure or oxygen saturation.
  effect: write
  inputs: {stay_id: string, "temp?": number, "pulse?": integer, "bp?": string, "spo2?": integer}
list_vitals:
  description: Vital sign readings of a stay over time.
  effect: read
  inputs: {stay_id: string, "since?": datetime}
  outputs: {readings: [{at: datetime, temp: number, pulse: integer, bp: string}]}
list_med_orders:
  description: Medication orders of one stay.
  effect: read
  inputs: {stay_id: string}
  outputs: {orders: [{order_id: string, drug: string, dose: string}]}
create_med_order:
  description: Order a new medication for a patient.
  effect: write
  inputs: {stay_id: string, drug: string, dose: string}
  outputs: {order_id: string}
hold_med_order:
  description: Suspend a medication order for a limited time.
  effect: write
  inputs: {order_id: string, until: datetime}
discontinue_med_order:
  description: End a medication order permanently.
  effect: destructive
  inputs: {order_id: string}
record_dose_given:
  description: Document that a dose of an existing order was administered.
  effect: write
  inputs: {order_id: string, "at?": datetime}
