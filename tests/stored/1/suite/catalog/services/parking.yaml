list_bays:
  description: List the parking bays that are free on a day.
  effect: read
  inputs:
    day: date
  outputs: {bays: [{bay_id: string, covered: boolean}]}
assign_bay:
  description: Assign a parking bay to a vehicle.
  effect: write
  inputs:
    bay_id: string
    plate: string
    hours?: integer 1..12 = 8
    note?: string
  outputs: {pass_id: string}
revoke_pass:
  description: Revoke a parking pass for good.
  effect: destructive
  inputs:
    pass_id: string
  outputs: {pass_id: string}
suspend_pass:
  description: Suspend a parking pass for a while.
  effect: write
  inputs:
    pass_id: string
  outputs: {pass_id: string}
open_gate:
  description: Open a gate.
  effect: write
  inputs:
    gate: north|south
  outputs: {opened: boolean}
ring_warden:
  description: Ring the warden with a message.
  effect: write
  inputs:
    message: string
  outputs: {call_id: string}
