stand_search:
  description: forest stands by place name, owner or species
  effect: read
  inputs: {q: string}
  outputs: {stands: [{stand_id: string, name: string}]}
stand_inventory:
  description: age, species mix and standing volume
  effect: read
  inputs: {stand_id: string}
stand_damage_report:
  description: log storm, beetle, fire or browsing damage
  effect: write
  inputs: {stand_id: string, cause: string}
stand_replant:
  description: order seedlings and planting
  effect: write
  inputs: {stand_id: string, species: string, "count?": integer}
stand_close_access:
  description: close the paths of a stand to the public
  effect: write
  inputs: {stand_id: string, until: date}
harvest_list:
  description: felling operations in a stand
  effect: read
  inputs: {stand_id: string}
  outputs: {harvests: [{harvest_id: string, state: string}]}
harvest_get:
  description: progress and contractor of a felling operation
  effect: read
  inputs: {harvest_id: string}
  outputs: {stand_id: string, contractor: string, percent_done: number}
harvest_plan:
  description: schedule thinning or final felling
  effect: write
  inputs: {stand_id: string, kind: thinning|final, start: date}
  outputs: {harvest_id: string}
harvest_suspend:
  description: halt work temporarily
  effect: write
  inputs: {harvest_id: string}
harvest_resume:
  description: continue halted work
  effect: write
  inputs: {harvest_id: string}
harvest_cancel:
  description: drop the operation for good
  effect: destructive
  inputs: {harvest_id: string}
pile_list:
  description: roadside log piles from a harvest
  effect: read
  inputs: {harvest_id: string}
  outputs: {piles: [{pile_id: string, assortment: string}]}
pile_get:
  description: coordinates, volume and buyer of a pile
  effect: read
  inputs: {pile_id: string}
  outputs: {gps: string, m3: number, buyer: string, harvest_id: string}
pile_measure:
  description: enter the scaled volume
  effect: write
  inputs: {pile_id: string, m3: number}
pile_sell:
  description: sell a pile to a buyer
  effect: write
  inputs: {pile_id: string, buyer: string, "price?": number}
pile_haul:
  description: order a timber truck
  effect: write
  inputs: {pile_id: string, "day?": date}
