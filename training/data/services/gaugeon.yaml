search_instruments:
  description: Find measuring instruments by description, serial number or department.
  effect: read
  inputs: {text: string, "department?": string}
  outputs: {results: [{instrument_id: string, label: string, department: string}]}
get_instrument:
  description: Master data of one instrument, with range, holder and next due date.
  effect: read
  inputs: {instrument_id: string}
  outputs: {range: string, holder: string, next_due: date, interval_months: integer}
register_instrument:
  description: Add a newly bought instrument to the inventory.
  effect: write
  inputs: {label: string, "serial?": string, "department?": string}
  outputs: {instrument_id: string}
set_interval:
  description: Change the number of months between calibrations of an instrument.
  effect: write
  inputs: {instrument_id: string, months: integer}
quarantine_instrument:
  description: Block an instrument from use for now. It stays in the inventory.
  effect: write
  inputs: {instrument_id: string, "reason?": string}
release_instrument:
  description: Lift the quarantine of an instrument.
  effect: write
  inputs: {instrument_id: string}
scrap_instrument:
  description: Retire an instrument permanently.
  effect: destructive
  inputs: {instrument_id: string}
list_due:
  description: All instruments whose calibration expires before a date.
  effect: read
  inputs: {before: date}
  outputs: {results: [{instrument_id: string, next_due: date}]}
order_calibration:
  description: Open a calibration job for an instrument at the lab.
  effect: write
  inputs: {instrument_id: string, "wanted_by?": date}
  outputs: {job_id: string}
list_jobs:
  description: Past and open calibration jobs of an instrument.
  effect: read
  inputs: {instrument_id: string}
  outputs: {jobs: [{job_id: string, state: string, date: date, certificate_id: string}]}
get_job:
  description: Progress, technician and measured values of one job.
  effect: read
  inputs: {job_id: string}
  outputs: {state: string, technician: string, readings: "string[]", instrument_id: string, certificate_id: string}
expedite_job:
  description: Move an open job to the express queue.
  effect: write
  inputs: {job_id: string}
cancel_job:
  description: Cancel a job that has not been finished.
  effect: destructive
  inputs: {job_id: string}
record_reading:
  description: Store a measured value against a nominal value on a job.
  effect: write
  inputs: {job_id: string, nominal: number, actual: number}
download_certificate:
  description: Get a calibration certificate as a PDF.
  effect: read
  inputs: {certificate_id: string}
  outputs: {url: string}
revoke_certificate:
  description: Declare an issued certificate invalid.
  effect: destructive
  inputs: {certificate_id: string, "reason?": string}
