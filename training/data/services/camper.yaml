check:
  description: Tells the condition of a system.
  effect: read
  inputs: {"what?": string}
switchOn:
  description: Activates a unit.
  effect: write
  inputs: {what: string}
switchOff:
  description: Deactivates a unit.
  effect: write
  inputs: {what: string}
configure:
  description: Applies a specific value or mode.
  effect: write
  inputs: {what: string, to: string}
more:
  description: Raises a level by one step.
  effect: write
  inputs: {what: string}
less:
  description: Lowers a level by one step.
  effect: write
  inputs: {what: string}
addItem:
  description: Puts an item on a list.
  effect: write
  inputs: {item: string, "list?": string}
removeItem:
  description: Takes an item off a list.
  effect: write
  inputs: {item: string, "list?": string}
neverMind:
  description: Ends the exchange with no change.
  effect: read
moveAwning:
  description: Extends or retracts the awning.
  effect: write
  inputs: {position: string}
levelVan:
  description: Levels the van with its jacks.
  effect: write
drainGreyTank:
  description: Empties the grey water tank.
  effect: write
movePopTop:
  description: Raises or lowers the pop-up roof.
  effect: write
  inputs: {position: string}
armAlarm:
  description: Arms the burglar alarm.
  effect: write
findCampsite:
  description: Searches for places to stay overnight.
  effect: read
  inputs: {"near?": string}
swapGasBottle:
  description: Changes over to the other gas bottle.
  effect: write
