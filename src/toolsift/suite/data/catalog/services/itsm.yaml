req_search:
  description: Search the requests that staff have raised with internal IT.
  effect: read
  inputs:
    text: string
    state?: new|in_progress|waiting|fulfilled
  outputs: {requests: [{req_no: string, summary: string, state: string, raised_by: string, queue: string}]}

req_show:
  description: Show an internal IT request with its work log and affected device.
  effect: read
  inputs:
    req_no: string
  outputs: {summary: string, state: string, asset_tag: string, due_at: datetime, worklog: [{technician: string, entry: string, at: datetime}]}

req_raise:
  description: Ask internal IT for help with a staff member's computer, software or access.
  effect: write
  inputs:
    summary: string
    category: hardware|software|network|access
    impact?: one_person|team|whole_site = one_person
    asset_tag?: string
  outputs: {req_no: string, queue: string, due_at: datetime}

req_route:
  description: Pass an internal IT request to another technician queue.
  effect: write
  inputs:
    req_no: string
    queue: deskside|networks|identity|business_apps
  outputs: {req_no: string, queue: string, position: integer}

req_worklog:
  description: Log a technician's work on an internal IT request.
  effect: write
  inputs:
    req_no: string
    entry: string
    effort_min?: integer
  outputs: {req_no: string, total_effort_min: integer}

req_fulfil:
  description: Close an internal IT request as done.
  effect: write
  inputs:
    req_no: string
    fix: repaired|replaced|reconfigured|advice_given
  outputs: {req_no: string, within_target: boolean}

dev_find:
  description: Find company laptops, phones and monitors by serial number, model or holder's login.
  effect: read
  inputs:
    text: string
    unissued_only?: boolean = false
  outputs: {devices: [{asset_tag: string, model: string, serial: string, holder_login: string, warranty_ends: date}]}

dev_health:
  description: Show a staff device's encryption, patch level and last check-in.
  effect: read
  inputs:
    asset_tag: string
  outputs: {os_version: string, encrypted: boolean, patches_missing: integer, battery_pct: integer, last_seen: datetime}

dev_issue:
  description: Record that a laptop or phone was handed to a staff member.
  effect: write
  inputs:
    asset_tag: string
    holder_login: string
    return_by?: date (loans only)
  outputs: {asset_tag: string, handover_no: string}

dev_return:
  description: Take an issued laptop or phone back into IT's spare pool.
  effect: write
  inputs:
    asset_tag: string
    condition: good|worn|broken
  outputs: {asset_tag: string, needs_reimage: boolean}

dev_lock:
  description: Remotely lock a mislaid laptop or phone, leaving its data intact.
  effect: write
  inputs:
    asset_tag: string
    screen_text?: string
  outputs: {job_no: string, unlock_pin: string}

dev_wipe:
  description: Remotely erase a staff laptop or phone beyond recovery.
  effect: destructive
  inputs:
    asset_tag: string
    scope: work_profile|whole_device
  outputs: {job_no: string, device_online: boolean}

dev_scrap:
  description: Strike a staff device off the IT register for good and release it for recycling.
  effect: destructive
  inputs:
    asset_tag: string
  outputs: {disposal_no: string, licences_freed: integer}

sw_catalog:
  description: List the software approved for staff devices and the licence seats left.
  effect: read
  inputs:
    platform?: windows|macos|linux|mobile
  outputs: {packages: [{pkg: string, title: string, version: string, seats_free: integer}]}

sw_push:
  description: Install approved software on a staff device.
  effect: write
  inputs:
    pkg: string
    asset_tag: string
    when?: now|overnight|next_login = now
  outputs: {job_no: string, seats_free: integer}

sw_idle_seats:
  description: List paid software seats that nobody has used lately.
  effect: read
  inputs:
    pkg?: string
    idle_days?: integer 7.. = 90
  outputs: {seats: [{pkg: string, holder_login: string, last_used: date, yearly_cost_cents: integer}]}

chg_calendar:
  description: List planned changes to office IT and their downtime windows.
  effect: read
  inputs:
    from: date
    to: date
  outputs: {changes: [{chg_no: string, summary: string, starts: datetime, downtime_min: integer, verdict: string}]}

chg_propose:
  description: Submit a change to office IT for the change board's approval.
  effect: write
  inputs:
    summary: string
    starts: datetime
    downtime_min: integer 0..
    backout_plan: string
  outputs: {chg_no: string, clashes_with: "string[]"}

chg_decide:
  description: Give the change board's verdict on a proposed IT change.
  effect: write
  inputs:
    chg_no: string
    verdict: approve|defer|refuse
  outputs: {chg_no: string, verdict: string}

known_errors:
  description: List known faults in office IT and their workarounds.
  effect: read
  outputs: {errors: [{problem_no: string, symptom: string, workaround: string, linked_requests: integer}]}
