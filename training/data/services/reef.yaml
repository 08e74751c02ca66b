state_read:
  description: Fetches the latest value of any channel.
  effect: read
  inputs: {"channel?": string}
output_start:
  description: Powers an output.
  effect: write
  inputs: {output: string}
output_stop:
  description: Cuts power to an output.
  effect: write
  inputs: {output: string}
target_set:
  description: Defines the target value of a channel.
  effect: write
  inputs: {channel: string, value: string}
target_step:
  description: Makes a target slightly higher or lower.
  effect: write
  inputs: {channel: string, direction: string}
program_pause:
  description: Pauses a program.
  effect: write
  inputs: {"program?": string}
program_resume:
  description: Resumes a paused program.
  effect: write
  inputs: {"program?": string}
program_abort:
  description: Cancels a program in progress.
  effect: write
  inputs: {"program?": string}
fish_feed:
  description: Dispenses a portion of food.
  effect: write
  inputs: {"portions?": integer}
additive_dose:
  description: Doses a liquid additive.
  effect: write
  inputs: {additive: string, "ml?": number}
water_change:
  description: Begins a water change.
  effect: write
  inputs: {"amount?": string}
probe_calibrate:
  description: Calibrates a probe.
  effect: write
  inputs: {probe: string}
light_schedule:
  description: Changes the daily lighting hours.
  effect: write
  inputs: {"from?": string, "until?": string}
camera_snap:
  description: Takes a photo of the tank.
  effect: read
