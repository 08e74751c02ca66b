list-crews:
  description: List the shift crews and the site each one staffs.
  effect: read
  outputs: {crews: [{crew_code: string, name: string, site: string, pattern: string}]}

show-week:
  description: Show a crew's shifts for one week and who is on each.
  effect: read
  inputs:
    crew_code: string
    week_of: date (a Monday)
  outputs: {published: boolean, shifts: [{shift_id: string, starts: datetime, ends: datetime, station: string, clock_no: string}]}

add-shift:
  description: Add an unfilled shift to a crew's rota.
  effect: write
  inputs:
    crew_code: string
    starts: datetime
    paid_hours: number 1..12
    station: string
    break_mins?: integer = 30
  outputs: {shift_id: string, ends: datetime}

retime-shift:
  description: Change the start or length of a single rota shift.
  effect: write
  inputs:
    shift_id: string
    starts?: datetime
    paid_hours?: number 1..12
  outputs: {shift_id: string, ends: datetime, rest_rule_broken: boolean}

delete-shift:
  description: Permanently remove a shift from the rota along with any swap offers for it.
  effect: destructive
  inputs:
    shift_id: string
  outputs: {shift_id: string, short_notice_pay_cents: integer}

suggest-cover:
  description: List the shift workers who are qualified and rested enough to take a shift.
  effect: read
  inputs:
    shift_id: string
    allow_overtime?: boolean = false
  outputs: {workers: [{clock_no: string, hours_rostered: number, agency: boolean}]}

fill-shift:
  description: Put a worker on a rota shift.
  effect: write
  inputs:
    shift_id: string
    clock_no: string
  outputs: {shift_id: string, replaced_clock_no: string, overtime_hours: number}

publish-week:
  description: Release a crew's draft rota for one week to its workers.
  effect: write
  inputs:
    crew_code: string
    week_of: date (a Monday)
  outputs: {shifts_published: integer, unfilled: integer}

list-swaps:
  description: List the shift swaps that await a supervisor's decision.
  effect: read
  inputs:
    crew_code: string
  outputs: {swaps: [{swap_id: string, shift_id: string, from_clock_no: string, to_clock_no: string}]}

decide-swap:
  description: Allow or refuse a shift swap between two workers.
  effect: write
  inputs:
    swap_id: string
    allow: boolean
  outputs: {swap_id: string, rota_changed: boolean}

log-agency-absence:
  description: Record that an agency temp, who has no employee leave account, is away.
  effect: write
  inputs:
    agency_clock_no: string
    from: date
    to: date
    request_stand_in?: boolean = true
  outputs: {absence_id: string, uncovered_shift_ids: "string[]"}

punch-clock:
  description: Record a shift worker clocking in or out.
  effect: write
  inputs:
    clock_no: string
    direction: in|out
    at?: datetime (now if omitted)
  outputs: {punch_id: string, shift_id: string}

void-punch:
  description: Irreversibly strike a mistaken clock punch from a timesheet.
  effect: destructive
  inputs:
    punch_id: string
    reason: string
  outputs: {sheet_id: string, worked_hours: number}

show-timesheet:
  description: Show the hours that a shift worker actually clocked in one week.
  effect: read
  inputs:
    clock_no: string
    week_of: date (a Monday)
  outputs: {sheet_id: string, worked_hours: number, signed_off: boolean, punches: [{punch_id: string, direction: string, at: datetime}]}

sign-off-timesheet:
  description: Approve a weekly timesheet so that its hours are paid.
  effect: write
  inputs:
    sheet_id: string
  outputs: {sheet_id: string, basic_hours: number, overtime_hours: number}

clocking-exceptions:
  description: List late starts, missed punches and no-shows on a day.
  effect: read
  inputs:
    day: date
    crew_code?: string
  outputs: {exceptions: [{clock_no: string, shift_id: string, kind: string, minutes: integer}]}

overtime-totals:
  description: Total a crew's overtime and night hours over a period.
  effect: read
  inputs:
    crew_code: string
    from: date
    to: date
  outputs: {overtime_hours: number, night_hours: number, premium_cost_cents: integer}

coverage-gaps:
  description: List upcoming shifts that nobody is rostered on.
  effect: read
  inputs:
    days_ahead?: integer 1..42 = 14
  outputs: {gaps: [{shift_id: string, crew_code: string, station: string, starts: datetime}]}
