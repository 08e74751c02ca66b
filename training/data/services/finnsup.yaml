diverFind:
  description: Search the dive centre's guests.
  effect: read
  inputs: {name: string}
  outputs: {divers: [{diverId: string, name: string, level: string, phone: string}]}
diverCreate:
  description: new guest
  effect: write
  inputs: {name: string}
diverSetEmergencyContact:
  description: Who to call if something happens to a guest.
  effect: write
  inputs: {diverId: string, name: string, phone: string}
diverNote:
  description: staff remark on a guest
  effect: write
  inputs: {diverId: string, text: string}
diverMessage:
  description: Write to one guest.
  effect: write
  inputs: {diverId: string, text: string, "channel?": sms|email|chat}
tripList:
  description: Boat trips with site and free places.
  effect: read
  inputs: {"day?": date}
  outputs: {trips: [{tripId: string, site: string, start: datetime, free: integer}]}
tripRoster:
  description: who is on a trip
  effect: read
  inputs: {tripId: string}
  outputs: {divers: [{diverId: string, name: string}]}
tripJoin:
  description: Give a guest a place on a trip.
  effect: write
  inputs: {tripId: string, diverId: string}
tripLeave:
  description: Take one guest off a trip.
  effect: write
  inputs: {tripId: string, diverId: string}
tripCancel:
  description: Call off the whole trip.
  effect: destructive
  inputs: {tripId: string}
tripMessage:
  description: Write to everyone on a trip.
  effect: write
  inputs: {tripId: string, text: string}
gearFind:
  description: rental equipment on the shelf
  effect: read
  inputs: {q: string}
  outputs: {gear: [{gearId: string, label: string, size: string}]}
gearRent:
  description: Hand equipment to a guest.
  effect: write
  inputs: {gearId: string, diverId: string}
gearReturn:
  description: equipment is back
  effect: write
  inputs: {gearId: string}
repairOpen:
  description: Workshop request for faulty equipment.
  effect: write
  inputs: {gearId: string, fault: string}
repairAssign:
  description: Who does a repair.
  effect: write
  inputs: {repairId: string, staffId: string}
staffList:
  description: guides, skippers, technicians
  effect: read
  outputs: {staff: [{staffId: string, name: string, role: string}]}
docList:
  description: A guest's medical forms, certificates and photo albums.
  effect: read
  inputs: {diverId: string}
  outputs: {docs: [{docId: string, title: string}]}
docShare:
  description: Let someone else see a document.
  effect: write
  inputs: {docId: string, email: string}
cardPost:
  description: Mail the plastic certification card to a guest's home.
  effect: write
  inputs: {diverId: string}
tabShow:
  description: A guest's running bill, line by line.
  effect: read
  inputs: {diverId: string}
  outputs: {total: number, lines: [{lineId: string, label: string, amount: number}]}
tabVoidLine:
  description: Strike one charge.
  effect: destructive
  inputs: {lineId: string}
tabPay:
  description: payment received
  effect: write
  inputs: {diverId: string, amount: number}
