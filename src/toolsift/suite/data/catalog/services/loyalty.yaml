check_card:
  description: Show the points balance and tier of a loyalty card, given the number printed on it.
  effect: read
  inputs:
    card_no: string
  outputs: {points: integer, tier: string, points_to_next_tier: integer, frozen: boolean}

enrol_member:
  description: Sign a shopper up to the loyalty scheme and issue a card number.
  effect: write
  inputs:
    member_name: string
    email: string
    referrer_card_no?: string
  outputs: {card_no: string, welcome_points: integer}

points_statement:
  description: List the points earned, spent and expired on a loyalty card.
  effect: read
  inputs:
    card_no: string
    since?: date
  outputs: {entries: [{entry_no: string, day: date, kind: string, points: integer}]}

award_points:
  description: Add bonus points, which have no cash value, to a loyalty card.
  effect: write
  inputs:
    card_no: string
    points: integer 1..50000
    reason: missed_scan|goodwill|competition
  outputs: {entry_no: string, balance: integer}

browse_rewards:
  description: List the rewards that members can claim with points.
  effect: read
  inputs:
    max_points?: integer
    tier?: bronze|silver|gold
  outputs: {rewards: [{reward_code: string, name: string, points: integer}]}

redeem_reward:
  description: Spend points from a card on a reward and issue its voucher.
  effect: write
  inputs:
    card_no: string
    reward_code: string
    quantity?: integer 1..10 = 1
  outputs: {voucher_no: string, valid_until: date, balance: integer}

verify_voucher:
  description: Check whether a reward voucher is still valid, without using it.
  effect: read
  inputs:
    voucher_no: string
  outputs: {valid: boolean, reward_code: string, valid_until: date}

void_voucher:
  description: Void an unused reward voucher so that it can never be spent.
  effect: destructive
  inputs:
    voucher_no: string
    return_points?: boolean = true
  outputs: {voided: boolean, points_returned: integer}

replace_card:
  description: Freeze a lost loyalty card and move its points to a new number.
  effect: write
  inputs:
    card_no: string
    format?: plastic|wallet_pass = wallet_pass
  outputs: {new_card_no: string, points_moved: integer}

schedule_multiplier:
  description: Multiply the points that purchases earn during a period.
  effect: write
  inputs:
    factor: number 1..10
    first_day: date
    last_day: date
    min_tier?: bronze|silver|gold
  outputs: {multiplier_no: string, eligible_members: integer}

points_liability:
  description: Value all unspent loyalty points at a date, for the accounts.
  effect: read
  inputs:
    as_of: date
  outputs: {points_outstanding: integer, value_cents: integer, expected_breakage_bps: integer}

close_membership:
  description: End a loyalty membership for good, forfeiting its points.
  effect: destructive
  inputs:
    card_no: string
  outputs: {closed_on: date, points_forfeited: integer}
