snow_report:
  description: Snow depth, weather and avalanche level.
  effect: read
lift_board:
  description: Which lifts run and their queues.
  effect: read
pass_prices:
  description: Lift pass types on sale.
  effect: read
  outputs: {products: [{product_id: string, name: string, price: number}]}
pass_buy:
  description: Buy a lift pass.
  effect: write
  inputs: {product_id: string, day: date}
pass_mine:
  description: Passes held by you and your family.
  effect: read
  outputs: {passes: [{pass_id: string, holder: string, until: date}]}
pass_block:
  description: Disable a lost or stolen card.
  effect: destructive
  inputs: {pass_id: string}
pass_refund:
  description: Money back for unused days.
  effect: destructive
  inputs: {pass_id: string, reason: string}
pass_stats:
  description: Rides, vertical metres and last gate scanned.
  effect: read
  inputs: {pass_id: string}
class_search:
  description: Ski and snowboard classes by level and age.
  effect: read
  inputs: {q: string}
  outputs: {classes: [{class_id: string, title: string, start: datetime}]}
class_join:
  description: Enrol a pass holder in a class.
  effect: write
  inputs: {class_id: string, pass_id: string}
hire_list:
  description: Your equipment hires.
  effect: read
  outputs: {hires: [{hire_id: string, day: date}]}
hire_items:
  description: The pieces and sizes in a hire.
  effect: read
  inputs: {hire_id: string}
  outputs: {items: [{item_id: string, kind: string, size: string}]}
hire_swap:
  description: Exchange one piece for another size or model.
  effect: write
  inputs: {item_id: string, want: string}
hire_new:
  description: Rent equipment.
  effect: write
  inputs: {gear: "string[]", day: date}
