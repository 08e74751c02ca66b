readSignal:
  description: Reads the current value of a vehicle signal.
  effect: read
  inputs: {"signal?": string, "zone?": string}
activateComponent:
  description: Activates or opens a component.
  effect: write
  inputs: {component: string, "zone?": string}
deactivateComponent:
  description: Deactivates or closes a component.
  effect: write
  inputs: {component: string, "zone?": string}
setProperty:
  description: Sets a property to a given value.
  effect: write
  inputs: {property: string, value: string}
nudgeProperty:
  description: Raises or lowers a property by a step.
  effect: write
  inputs: {property: string, direction: up|down}
advanceItem:
  description: Moves to the next item.
  effect: write
previousItem:
  description: Moves to the previous item.
  effect: write
dismiss:
  description: Drops the current interaction without doing anything.
  effect: write
setCabinTemperature:
  description: Sets the cabin temperature in degrees.
  effect: write
  inputs: {degrees: number, "zone?": string}
lockDoors:
  description: Locks the doors.
  effect: write
moveWindow:
  description: Opens or closes a side window.
  effect: write
  inputs: {"window?": string, position: string}
startNavigation:
  description: Starts route guidance to a destination.
  effect: write
  inputs: {destination: string}
cancelNavigation:
  description: Ends route guidance.
  effect: write
callContact:
  description: Places a phone call.
  effect: write
  inputs: {who: string}
tuneRadio:
  description: Tunes to a radio station.
  effect: write
  inputs: {station: string}
