get_prices:
  description: Cleaning price list.
  effect: read
  inputs: {"garment?": string}
get_windows:
  description: Courier time windows.
  effect: read
  inputs: {day: date}
  outputs: {windows: [{window_id: string, start: datetime}]}
post_pickups:
  description: Have dirty laundry collected.
  effect: write
  inputs: {window_id: string}
  outputs: {bag_id: string}
get_bags:
  description: Your laundry bags and their progress.
  effect: read
  outputs: {bags: [{bag_id: string, stage: string, collected: date}]}
delete_bags_by_id:
  description: Call off a collection that has not happened yet.
  effect: destructive
  inputs: {bag_id: string}
patch_bags_return:
  description: Change when clean laundry comes back.
  effect: write
  inputs: {bag_id: string, window_id: string}
post_bags_express:
  description: Rush a bag for a surcharge.
  effect: write
  inputs: {bag_id: string}
get_bags_garments:
  description: Pieces counted in a bag.
  effect: read
  inputs: {bag_id: string}
  outputs: {garments: [{garment_id: string, label: string}]}
post_garments_stain:
  description: Order spot treatment.
  effect: write
  inputs: {garment_id: string, stain: string}
post_garments_repair:
  description: Order mending or an alteration.
  effect: write
  inputs: {garment_id: string, work: string}
post_garments_claim:
  description: Seek compensation for a piece we ruined or lost.
  effect: write
  inputs: {garment_id: string, problem: string}
put_preferences:
  description: Detergent, starch and folding for all future washes.
  effect: write
  inputs: {"detergent?": string, "starch?": boolean, "finish?": folded|hung}
post_plan_pause:
  description: Suspend the weekly plan.
  effect: write
  inputs: {until: date}
delete_plan:
  description: End the weekly plan.
  effect: destructive
