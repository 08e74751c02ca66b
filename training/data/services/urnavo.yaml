lookupElector:
  description: Search the electoral roll by name or street, for election office staff.
  effect: read
  inputs: {q: string}
  outputs: {electors: [{electorId: string, name: string}]}
readElector:
  description: One elector's entry, with the assigned polling station.
  effect: read
  inputs: {electorId: string}
  outputs: {address: string, eligible: boolean, stationId: string}
changeElectorAddress:
  description: Record a move within the municipality.
  effect: write
  inputs: {electorId: string, address: string}
issuePostalPack:
  description: Send a first postal voting pack to an elector who applied.
  effect: write
  inputs: {electorId: string}
  outputs: {packId: string}
listPostalPacks:
  description: Postal packs issued to an elector.
  effect: read
  inputs: {electorId: string}
  outputs: {packs: [{packId: string, issued: date}]}
tracePostalPack:
  description: Where a pack is in the mail.
  effect: read
  inputs: {packId: string}
replacePostalPack:
  description: Void a lost or spoiled pack and send a fresh one.
  effect: destructive
  inputs: {packId: string}
markPackReturned:
  description: Record that a completed pack has arrived at the office.
  effect: write
  inputs: {packId: string}
findStations:
  description: Search polling stations by building or district.
  effect: read
  inputs: {q: string}
  outputs: {stations: [{stationId: string, building: string}]}
readStation:
  description: Address, opening hours and accessibility of a station.
  effect: read
  inputs: {stationId: string}
readTurnout:
  description: How many people have voted at a station so far.
  effect: read
  inputs: {stationId: string}
dispatchSupplies:
  description: Send booths, seals, forms or other material to a station.
  effect: write
  inputs: {stationId: string, items: string}
listPollWorkers:
  description: The people staffing a station.
  effect: read
  inputs: {stationId: string}
  outputs: {workers: [{workerId: string, name: string, role: string}]}
appointPollWorker:
  description: Add a volunteer to a station's team.
  effect: write
  inputs: {stationId: string, name: string}
  outputs: {workerId: string}
excusePollWorker:
  description: Release a worker from duty.
  effect: destructive
  inputs: {workerId: string}
enrolInTraining:
  description: Put a worker on a briefing course.
  effect: write
  inputs: {workerId: string, "day?": date}
payAllowance:
  description: Pay a worker's fee for the day.
  effect: write
  inputs: {workerId: string}
