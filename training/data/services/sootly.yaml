findHouseholds:
  description: Search the chimney sweep's customers by name or street. Returns the household with its phone number.
  effect: read
  inputs: {query: string}
  outputs: {households: [{householdId: string, name: string, address: string, phone: string}]}
createHousehold:
  description: Add a house and its occupant to the customer register.
  effect: write
  inputs: {name: string, address: string}
changeContact:
  description: Change the name, phone or email recorded for a household.
  effect: write
  inputs: {householdId: string, "name?": string, "phone?": string, "email?": string}
addAccessNote:
  description: Save a standing remark about a house, such as keys, pets or roof access.
  effect: write
  inputs: {householdId: string, text: string}
listFireplaces:
  description: List the stoves, boilers and open fires installed in a household.
  effect: read
  inputs: {householdId: string}
  outputs: {fireplaces: [{fireplaceId: string, kind: string, room: string}]}
logEmissionReading:
  description: Store a flue gas measurement for one appliance.
  effect: write
  inputs: {fireplaceId: string, value: string}
reportDefect:
  description: Record a safety defect on an appliance that the owner has to repair.
  effect: write
  inputs: {fireplaceId: string, text: string}
retireFireplace:
  description: Remove an appliance from the register permanently once it has been dismantled.
  effect: destructive
  inputs: {fireplaceId: string}
listVisits:
  description: List past and planned sweeping visits to a household.
  effect: read
  inputs: {householdId: string}
  outputs: {visits: [{visitId: string, start: datetime, sweepId: string}]}
planVisit:
  description: Make a new appointment for sweeping or inspection.
  effect: write
  inputs: {householdId: string, start: datetime}
shiftVisit:
  description: Give an existing appointment a different time.
  effect: write
  inputs: {visitId: string, start: datetime}
markNobodyHome:
  description: Record that a visit failed because nobody let the sweep in.
  effect: write
  inputs: {visitId: string}
listSweeps:
  description: List the firm's sweeps and apprentices.
  effect: read
  outputs: {sweeps: [{sweepId: string, name: string}]}
getDayRoute:
  description: Show one sweep's stops for a day in driving order.
  effect: read
  inputs: {sweepId: string, day: date}
listCertificates:
  description: List the sweeping certificates and reports issued to a household.
  effect: read
  inputs: {householdId: string}
  outputs: {certificates: [{certificateId: string, title: string, issued: date}]}
shareCertificate:
  description: Give a third party online access to a certificate.
  effect: write
  inputs: {certificateId: string, email: string}
textHousehold:
  description: Send an SMS to a household.
  effect: write
  inputs: {householdId: string, text: string}
mailPostcard:
  description: Send a printed card to a household by post.
  effect: write
  inputs: {householdId: string, text: string}
listCallbacks:
  description: List waiting call-back requests from customers.
  effect: read
  outputs: {callbacks: [{callbackId: string, topic: string, householdId: string}]}
delegateCallback:
  description: Hand a call-back request to a sweep.
  effect: write
  inputs: {callbackId: string, sweepId: string}
listOpenBills:
  description: List a household's unpaid bills.
  effect: read
  inputs: {householdId: string}
  outputs: {bills: [{billId: string, amount: number, subject: string}]}
settleBill:
  description: Mark a bill as paid.
  effect: write
  inputs: {billId: string}
writeOffBill:
  description: Give up on collecting a bill.
  effect: destructive
  inputs: {billId: string}
