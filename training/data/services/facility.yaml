QueryPoints:
  description: Reports the live status of points matching a filter.
  effect: read
  inputs: {"name?": string, "area?": string, "kind?": string}
EnableEntity:
  description: Turns on or opens an entity.
  effect: write
  inputs: {"name?": string, "area?": string}
DisableEntity:
  description: Turns off or closes an entity.
  effect: write
  inputs: {"name?": string, "area?": string}
WritePoint:
  description: Writes a value to a point.
  effect: write
  inputs: {name: string, value: string}
OffsetPoint:
  description: Shifts a point relative to its current level.
  effect: write
  inputs: {name: string, delta: string}
SuspendRoutine:
  description: Holds a running routine temporarily.
  effect: write
  inputs: {"name?": string}
ResumeRoutine:
  description: Continues a held routine.
  effect: write
  inputs: {"name?": string}
NoAction:
  description: Acknowledges and does nothing.
  effect: read
DimLights:
  description: Sets light brightness in percent.
  effect: write
  inputs: {"area?": string, percent: integer}
PositionBlinds:
  description: Raises or lowers window blinds.
  effect: write
  inputs: {"area?": string, position: string}
UnlockDoor:
  description: Releases a door lock.
  effect: write
  inputs: {door: string}
CallElevator:
  description: Sends an elevator to a floor.
  effect: write
  inputs: {floor: string}
ReserveRoom:
  description: Reserves a meeting room.
  effect: write
  inputs: {room: string, "when?": string}
ReportFault:
  description: Files a repair ticket.
  effect: write
  inputs: {text: string}
GetEnergyHistory:
  description: Past energy consumption for a period.
  effect: read
  inputs: {period: string}
