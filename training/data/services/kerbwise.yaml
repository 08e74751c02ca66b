find-parking:
  description: Street zones and car parks near a place, with prices and free spaces.
  effect: read
  inputs: {near: string}
  outputs: {zones: [{zoneId: string, name: string, hourly: number}]}
zone-rules:
  description: Charging hours, maximum stay and height limit.
  effect: read
  inputs: {zoneId: string}
start-meter:
  description: Begin paying for parking now.
  effect: write
  inputs: {zoneId: string, "minutes?": integer}
  outputs: {sessionId: string}
reserve-bay:
  description: Hold a space for a later time.
  effect: write
  inputs: {zoneId: string, from: datetime}
my-sessions:
  description: Running and finished parking sessions with location and time left.
  effect: read
  outputs: {sessions: [{sessionId: string, zoneId: string, ends: datetime}]}
extend-meter:
  description: Add time.
  effect: write
  inputs: {sessionId: string, minutes: integer}
stop-meter:
  description: Stop paying.
  effect: write
  inputs: {sessionId: string}
get-receipt:
  description: Tax receipt for a session.
  effect: read
  inputs: {sessionId: string}
  outputs: {receiptId: string, url: string}
my-fines:
  description: Penalty notices on your cars.
  effect: read
  outputs: {fines: [{fineId: string, amount: number, street: string, due: date}]}
fine-photos:
  description: The warden's evidence pictures.
  effect: read
  inputs: {fineId: string}
pay-fine:
  description: Settle a penalty.
  effect: write
  inputs: {fineId: string}
appeal-fine:
  description: Contest a penalty, optionally with a receipt as proof.
  effect: write
  inputs: {fineId: string, grounds: string, "receiptId?": string}
add-plate:
  description: Register a car.
  effect: write
  inputs: {plate: string}
remove-plate:
  description: Take a car off the account.
  effect: destructive
  inputs: {plate: string}
