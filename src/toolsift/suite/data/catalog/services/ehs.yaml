report-incident:
  description: Report a workplace injury, near miss, spill or fire to the safety team.
  effect: write
  inputs:
    site: string
    kind: injury|near-miss|spill|fire
    occurred: datetime
    narrative: string
  outputs: {case_ref: string, regulator_notice_due: date}

list-incidents:
  description: List the workplace safety incidents recorded at a site.
  effect: read
  inputs:
    site: string
    since?: date
    open_only?: boolean = false
  outputs: {cases: [{case_ref: string, kind: string, occurred: datetime, narrative: string, state: string}]}

conclude-investigation:
  description: Record the root cause of a safety incident and close its investigation.
  effect: write
  inputs:
    case_ref: string
    root_cause: string
    recordable: boolean (counts in statutory injury figures)
    lost_workdays?: integer 0..
  outputs: {case_ref: string, state: string}

erase-witness-details:
  description: Permanently erase witnesses' names and statements from a closed safety case.
  effect: destructive
  inputs:
    case_ref: string
  outputs: {statements_erased: integer}

injury-rates:
  description: Get a site's recordable and lost-time injury rates per 200,000 hours worked.
  effect: read
  inputs:
    site: string
    year: integer
  outputs: {recordable_rate: number, lost_time_rate: number, days_since_last_injury: integer}

assess-hazard:
  description: Add a scored hazard to a site's safety risk register.
  effect: write
  inputs:
    site: string
    hazard: string
    likelihood: integer 1..5
    harm: integer 1..5 (5 is fatal)
    controls?: string[]
  outputs: {hazard_ref: string, score: integer, review_due: date}

list-hazards:
  description: List the hazards on a site's safety risk register, highest score first.
  effect: read
  inputs:
    site: string
    min_score?: integer 1..25
  outputs: {hazards: [{hazard_ref: string, hazard: string, score: integer, review_due: date}]}

issue-work-permit:
  description: Issue a time-limited permit for dangerous work in one area.
  effect: write
  inputs:
    area: string
    work: hot-work|confined-space|height|live-electrical
    holder: string
    starts: datetime
    valid_hours: integer 1..12
  outputs: {permit_ref: string, expires: datetime}

list-work-permits:
  description: List the permits for dangerous work now in force.
  effect: read
  inputs:
    area?: string
  outputs: {permits: [{permit_ref: string, area: string, work: string, holder: string, expires: datetime}]}

revoke-work-permit:
  description: Revoke a permit for dangerous work, which can never be reinstated.
  effect: destructive
  inputs:
    permit_ref: string
    grounds: string
  outputs: {revoked: datetime}

chemical-safety-data:
  description: Get the hazard statements, protective gear and spill procedure for a chemical used on site.
  effect: read
  inputs:
    chemical: string (trade name or CAS number)
  outputs: {cas_number: string, signal_word: string, hazards: string, protective_gear: string, spill_procedure: string}

log-exposure:
  description: Log an eight-hour average of noise, dust or vapour in a work area.
  effect: write
  inputs:
    area: string
    agent: string
    level: number
    unit: dBA|ppm|mg/m3
  outputs: {reading_ref: string, percent_of_limit: number}

log-waste-transfer:
  description: Record hazardous waste handed to a licensed disposal firm.
  effect: write
  inputs:
    site: string
    waste_code: string
    mass_kg: number 0..
    disposer: string
  outputs: {transfer_note_ref: string, year_to_date_kg: number}

evacuation-drills:
  description: List a site's past evacuation drills and how long each took.
  effect: read
  inputs:
    site: string
  outputs: {drills: [{held: date, cleared_seconds: integer, unaccounted: integer}], next_due: date}
