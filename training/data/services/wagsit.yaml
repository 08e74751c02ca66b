get_dogs:
  description: GET /dogs. Search the dogs a walking service looks after.
  effect: read
  inputs: {q: string}
  outputs: {items: [{dog_id: string, name: string, owner_id: string}]}
post_dogs_notes:
  description: Add a handling remark for the walkers.
  effect: write
  inputs: {dog_id: string, text: string}
get_dogs_records:
  description: Vaccination cards, consent forms and other papers of a dog.
  effect: read
  inputs: {dog_id: string}
  outputs: {items: [{record_id: string, title: string}]}
post_records_share:
  description: Let an outsider view a record.
  effect: write
  inputs: {record_id: string, email: string}
get_owners_by_id:
  description: Owner's phone, address and the id of their house key.
  effect: read
  inputs: {owner_id: string}
  outputs: {phone: string, address: string, key_id: string}
post_owners_messages:
  description: Message an owner.
  effect: write
  inputs: {owner_id: string, text: string}
post_keys_checkout:
  description: Sign a house key out to a walker.
  effect: write
  inputs: {key_id: string, walker_name: string}
post_keys_return:
  description: Sign a key back into the office safe.
  effect: write
  inputs: {key_id: string}
get_walks:
  description: Walks by dog or day.
  effect: read
  inputs: {"dog_id?": string, "date?": date}
  outputs: {items: [{walk_id: string, start: datetime, walker: string}]}
post_walks:
  description: Create a one-off walk.
  effect: write
  inputs: {dog_id: string, start: datetime}
patch_walks_time:
  description: Update start time.
  effect: write
  inputs: {walk_id: string, start: datetime}
patch_walks_walker:
  description: Update who does the walk.
  effect: write
  inputs: {walk_id: string, walker_name: string}
delete_walks_by_id:
  description: Delete one walk.
  effect: destructive
  inputs: {walk_id: string}
get_plans:
  description: Recurring weekly plans of a dog.
  effect: read
  inputs: {dog_id: string}
  outputs: {items: [{plan_id: string, days: string, state: string}]}
post_plans_pause:
  description: Pause a recurring plan.
  effect: write
  inputs: {plan_id: string}
post_plans_resume:
  description: Resume a paused plan.
  effect: write
  inputs: {plan_id: string}
delete_plans_by_id:
  description: End a recurring plan permanently.
  effect: destructive
  inputs: {plan_id: string}
get_owners_charges:
  description: Charges of an owner.
  effect: read
  inputs: {owner_id: string}
  outputs: {items: [{charge_id: string, amount: number, date: date}]}
post_charges:
  description: Charge an owner's card.
  effect: write
  inputs: {owner_id: string, amount: number}
post_charges_refund:
  description: Refund a charge.
  effect: write
  inputs: {charge_id: string}
post_incidents:
  description: File a formal incident such as a bite, escape or injury.
  effect: write
  inputs: {dog_id: string, text: string}
get_dogs_location:
  description: Live position of the dog's tracker collar.
  effect: read
  inputs: {dog_id: string}
