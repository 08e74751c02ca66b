get_v2_members:
  description: Search colleagues who can spend company money.
  effect: read
  inputs: {name: string}
  outputs: {items: [{member_id: string, name: string}]}
get_v2_members_cards:
  description: Company cards held by a member, with limits.
  effect: read
  inputs: {member_id: string}
  outputs: {items: [{card_id: string, label: string, limit: number, frozen: boolean}]}
post_v2_cards:
  description: Issue a company card to a member.
  effect: write
  inputs: {member_id: string, limit: number, "virtual?": boolean}
  outputs: {card_id: string}
put_v2_cards_limit:
  description: Set a card's monthly limit.
  effect: write
  inputs: {card_id: string, limit: number}
post_v2_cards_freeze:
  description: Block a card temporarily.
  effect: write
  inputs: {card_id: string}
delete_v2_cards_freeze:
  description: Lift a temporary block.
  effect: write
  inputs: {card_id: string}
delete_v2_cards:
  description: Terminate a card. It can never be used again.
  effect: destructive
  inputs: {card_id: string}
get_v2_swipes:
  description: Search card purchases by merchant, amount or date.
  effect: read
  inputs: {"q?": string, "missing_receipt?": boolean}
  outputs: {items: [{swipe_id: string, merchant: string, amount: number}]}
post_v2_swipes_receipt:
  description: Attach a receipt file to a card purchase.
  effect: write
  inputs: {swipe_id: string, file: string}
post_v2_swipes_personal:
  description: Flag a card purchase as private, to be repaid by the holder.
  effect: write
  inputs: {swipe_id: string}
get_v2_members_claims:
  description: A member's out-of-pocket claims and their state.
  effect: read
  inputs: {member_id: string}
  outputs: {items: [{claim_id: string, purpose: string, amount: number, state: string}]}
post_v2_claims:
  description: Ask to be reimbursed for something you paid yourself.
  effect: write
  inputs: {amount: number, purpose: string}
  outputs: {claim_id: string}
post_v2_claims_mileage:
  description: Ask to be reimbursed for distance driven in your own car.
  effect: write
  inputs: {km: number, purpose: string}
  outputs: {claim_id: string}
post_v2_claims_approve:
  description: Approve a claim for payment.
  effect: write
  inputs: {claim_id: string}
post_v2_claims_return:
  description: Send a claim back to its author with a reason.
  effect: write
  inputs: {claim_id: string, reason: string}
get_v2_budgets:
  description: Spent and remaining budget by department.
  effect: read
  outputs: {items: [{department: string, spent: number, left: number}]}
