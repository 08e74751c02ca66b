searchUnits:
  description: Vacant self-storage rooms by area and size.
  effect: read
  inputs: {area: string, "sqm?": number}
  outputs: {offers: [{offerId: string, sqm: number, monthly: number}]}
estimateSpace:
  description: Work out how many square metres some belongings need.
  effect: read
  inputs: {things: string}
  outputs: {sqm: number}
rentUnit:
  description: Sign for a vacant room.
  effect: write
  inputs: {offerId: string, "from?": date}
myUnits:
  description: Rooms you rent, with site and opening hours.
  effect: read
  outputs: {units: [{unitId: string, site: string, hours: string}]}
giveNotice:
  description: End the rental of a room.
  effect: destructive
  inputs: {unitId: string, moveOut: date}
unlockDoor:
  description: Open the room's smart lock right now.
  effect: write
  inputs: {unitId: string}
entryLog:
  description: Who went in and when.
  effect: read
  inputs: {unitId: string}
listKeys:
  description: People holding a guest key.
  effect: read
  inputs: {unitId: string}
  outputs: {keys: [{keyId: string, holder: string}]}
grantKey:
  description: Give someone their own digital key.
  effect: write
  inputs: {unitId: string, name: string}
revokeKey:
  description: Take a guest key away.
  effect: destructive
  inputs: {keyId: string}
climateReading:
  description: Temperature and humidity inside a room.
  effect: read
  inputs: {unitId: string}
setCover:
  description: Change the insured value of the contents.
  effect: write
  inputs: {unitId: string, value: number}
listBills:
  description: Storage bills, paid and open.
  effect: read
  outputs: {bills: [{billId: string, month: string, amount: number, paid: boolean}]}
payBill:
  description: Pay one bill.
  effect: write
  inputs: {billId: string}
