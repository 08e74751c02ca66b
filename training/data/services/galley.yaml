appliance_get_state:
  description: Reads an attribute of an appliance.
  effect: read
  inputs: {"appliance?": string, "attribute?": string}
appliance_power_on:
  description: Activates an appliance or function.
  effect: write
  inputs: {name: string}
appliance_power_off:
  description: Deactivates an appliance or function.
  effect: write
  inputs: {name: string}
attribute_set:
  description: Sets an attribute.
  effect: write
  inputs: {name: string, value: string}
attribute_adjust:
  description: Adds to or subtracts from an attribute.
  effect: write
  inputs: {name: string, by: string}
operation_pause:
  description: Interrupts an operation for now.
  effect: write
  inputs: {"name?": string}
operation_resume:
  description: Carries on an interrupted operation.
  effect: write
  inputs: {"name?": string}
operation_cancel:
  description: Cancels an operation.
  effect: write
  inputs: {"name?": string}
oven_preheat:
  description: Preheats the oven.
  effect: write
  inputs: {degrees: number}
coffee_brew:
  description: Brews a coffee.
  effect: write
  inputs: {"drink?": string}
dishwasher_run:
  description: Starts a dishwasher cycle.
  effect: write
  inputs: {"cycle?": string}
microwave_defrost:
  description: Defrosts food in the microwave.
  effect: write
  inputs: {food: string}
timer_create:
  description: Starts a new kitchen timer.
  effect: write
  inputs: {duration: string}
ice_dispense:
  description: Dispenses ice.
  effect: write
kettle_boil:
  description: Boils water in the kettle.
  effect: write
