get_reading:
  description: Returns the present state of any onboard resource.
  effect: read
  inputs: {"resource?": string}
circuit_on:
  description: Energizes a device.
  effect: write
  inputs: {target: string}
circuit_off:
  description: De-energizes a device.
  effect: write
  inputs: {target: string}
assign_value:
  description: Gives a parameter an absolute value.
  effect: write
  inputs: {target: string, value: string}
step_up:
  description: Increases a parameter one notch.
  effect: write
  inputs: {target: string}
step_down:
  description: Decreases a parameter one notch.
  effect: write
  inputs: {target: string}
revert_last:
  description: Reverses the latest command.
  effect: write
disregard:
  description: Abandons the request being spoken.
  effect: write
drop_anchor:
  description: Lowers the anchor.
  effect: write
  inputs: {"chain?": number}
weigh_anchor:
  description: Raises the anchor.
  effect: write
steer_heading:
  description: Sets the autopilot heading.
  effect: write
  inputs: {heading: string}
mark_waypoint:
  description: Saves the position as a waypoint.
  effect: write
  inputs: {"label?": string}
pump_bilge:
  description: Runs the bilge pump.
  effect: write
sound_horn:
  description: Sounds the horn.
  effect: write
tide_forecast:
  description: Predicts high and low water.
  effect: read
  inputs: {"port?": string}
