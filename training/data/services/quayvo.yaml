findVesselCalls:
  description: Search port calls by ship name, line or day.
  effect: read
  inputs: {q: string}
  outputs: {calls: [{callId: string, ship: string}]}
getVesselCall:
  description: Berth, arrival time and crane progress of a call.
  effect: read
  inputs: {callId: string}
  outputs: {berth: string, eta: datetime, movesLeft: integer}
updateEta:
  description: Change when a ship is expected.
  effect: write
  inputs: {callId: string, eta: datetime}
assignBerth:
  description: Put a call on a berth.
  effect: write
  inputs: {callId: string, berth: string}
findContainers:
  description: Search boxes in the yard by shipper, cargo or booking.
  effect: read
  inputs: {q: string}
  outputs: {boxes: [{containerNo: string, cargo: string, shipper: string}]}
getContainer:
  description: Yard position, weight and vessel call of a box.
  effect: read
  inputs: {containerNo: string}
  outputs: {stack: string, kg: number, callId: string}
submitVgm:
  description: Declare verified gross mass.
  effect: write
  inputs: {containerNo: string, kg: number}
setReeferTemp:
  description: Change the set point of a refrigerated box.
  effect: write
  inputs: {containerNo: string, celsius: number}
getReeferLog:
  description: Temperature history of a refrigerated box.
  effect: read
  inputs: {containerNo: string}
listHolds:
  description: Active holds on a box.
  effect: read
  inputs: {containerNo: string}
  outputs: {holds: [{holdId: string, reason: string}]}
placeHold:
  description: Stop a box from leaving the terminal.
  effect: write
  inputs: {containerNo: string, reason: string}
liftHold:
  description: Remove one hold.
  effect: write
  inputs: {holdId: string}
listGateSlots:
  description: Truck appointments made for a box.
  effect: read
  inputs: {containerNo: string}
  outputs: {slots: [{slotId: string, start: datetime, haulier: string}]}
bookGateSlot:
  description: Make a truck appointment.
  effect: write
  inputs: {containerNo: string, start: datetime}
  outputs: {slotId: string}
moveGateSlot:
  description: Reschedule a truck appointment.
  effect: write
  inputs: {slotId: string, start: datetime}
dropGateSlot:
  description: Cancel a truck appointment.
  effect: destructive
  inputs: {slotId: string}
