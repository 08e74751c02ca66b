getProductions:
  description: GET /productions. Search the studio's films and series.
  effect: read
  inputs: {q: string}
  outputs: {data: [{production_id: string, title: string, producer_crew_id: string}]}
getProductionsByIdCosts: {description: Cost report against budget., effect: read, inputs: {production_id: string}}
getProductionsByIdShootDays:
  description: Shooting days of a production.
  effect: read
  inputs: {production_id: string}
  outputs: {data: [{day_id: string, date: date, scene: string}]}
patchShootDay: {description: Move a shooting day to another date., effect: write, inputs: {day_id: string, date: date}}
deleteShootDay: {description: Drop a shooting day altogether., effect: destructive, inputs: {day_id: string}}
postShootDayCallSheet: {description: Send the day's call sheet to cast and crew., effect: write, inputs: {day_id: string}}
postShootDayCatering: {description: Order meals for a shooting day., effect: write, inputs: {day_id: string, heads: integer}}
getStageAvailability: {description: Which sound stages are free., effect: read, inputs: {date: date}}
postStageBooking: {description: Reserve a sound stage., effect: write, inputs: {stage: string, date: date}}
getStageNoise: {description: Measured noise levels on a stage., effect: read, inputs: {stage: string}}
getAssets:
  description: Search cameras, lights and props.
  effect: read
  inputs: {q: string}
  outputs: {data: [{asset_id: string, name: string}]}
postAssetCheckout: {description: Sign an item out of the store to the caller., effect: write, inputs: {asset_id: string}}
postAssetReturn: {description: Sign an item back in., effect: write, inputs: {asset_id: string}}
postAssetInsuranceClaim: {description: Claim for a lost or damaged item., effect: write, inputs: {asset_id: string}}
getCrew:
  description: Search studio staff.
  effect: read
  inputs: {q: string}
  outputs: {data: [{crew_id: string, name: string, role: string}]}
postCrewAbsence: {description: Record that someone is off work., effect: write, inputs: {crew_id: string, "until?": date}}
postCrewReference: {description: Issue a letter confirming employment., effect: write, inputs: {crew_id: string}}
getCrewTimesheets:
  description: Timesheets handed in by a person.
  effect: read
  inputs: {crew_id: string}
  outputs: {data: [{sheet_id: string, week: date}]}
postTimesheetApproval: {description: Approve a timesheet for payroll., effect: write, inputs: {sheet_id: string}}
postTimesheetRejection: {description: Send a timesheet back., effect: write, inputs: {sheet_id: string}}
postPurchase: {description: Buy materials or consumables., effect: write, inputs: {item: string}}
postNeighbourNotice: {description: Send residents a letter warning of disruption., effect: write, inputs: {street: string, text: string}}
