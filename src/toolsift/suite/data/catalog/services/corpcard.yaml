cards_ls:
  description: List company payment cards.
  effect: read
  inputs:
    last4?: string
    state?: unactivated|live|frozen|closed
  outputs: {cards: [{card_tok: string, last4: string, label: string, form: string, state: string, limit_cents: integer}]}

card_issue:
  description: Issue a company card to an employee.
  effect: write
  inputs:
    employee_no: string
    form: physical|virtual|single_use
    limit_cents: integer 1..
    label?: string
  outputs: {card_tok: string, last4: string, expires: date}

card_freeze:
  description: Freeze or unfreeze a company card.
  effect: write
  inputs:
    card_tok: string
    frozen: boolean
  outputs: {card_tok: string, state: string}

card_limit:
  description: Set a company card's spending cap.
  effect: write
  inputs:
    card_tok: string
    limit_cents: integer 0..
    per: purchase|day|month
    revert_on?: date
  outputs: {limit_cents: integer, available_cents: integer}

card_restrict:
  description: Limit which kinds of merchant a company card works at.
  effect: write
  inputs:
    card_tok: string
    allowed_mccs: string[] (merchant category codes)
    allow_atm?: boolean = false
  outputs: {card_tok: string, rule_version: integer}

card_close:
  description: Cancel a company card permanently.
  effect: destructive
  inputs:
    card_tok: string
    why: lost|stolen|leaver|unused
    reissue?: boolean = false
  outputs: {closed_at: datetime, replacement_tok: string}

txn_ls:
  description: List charges made on a company card.
  effect: read
  inputs:
    card_tok: string
    since?: date
    uncoded_only?: boolean = false
  outputs: {txns: [{txn: string, merchant: string, cents: integer, at: datetime, settled: boolean}]}

txn_info:
  description: Merchant, fee and dispute details of one company card charge.
  effect: read
  inputs:
    txn: string
  outputs: {card_tok: string, merchant: string, mcc: string, cents: integer, fx_fee_cents: integer, gl_account: string, dispute_state: string}

txn_code:
  description: Book a company card charge to a ledger account.
  effect: write
  inputs:
    txn: string
    gl_account: string
    memo?: string
  outputs: {txn: string, journal_no: string}

txn_dispute:
  description: Contest a company card charge with the card issuer.
  effect: write
  inputs:
    txn: string
    ground: fraud|charged_twice|not_delivered|wrong_amount
    cents?: integer (all if omitted)
  outputs: {case_no: string, provisional_credit_cents: integer, decision_by: date}

txn_personal:
  description: Mark a company card charge as private spending that the holder must repay.
  effect: write
  inputs:
    txn: string
    recover_by: payroll|direct_debit
  outputs: {owed_cents: integer, collect_on: date}

declines:
  description: Why a company card was recently refused.
  effect: read
  inputs:
    card_tok: string
    hours?: integer 1..720 = 48
  outputs: {declines: [{at: datetime, merchant: string, cents: integer, cause: string}]}

recurring:
  description: Merchants that charge company cards on a regular cycle.
  effect: read
  inputs:
    min_monthly_cents?: integer
  outputs: {merchants: [{merchant: string, card_tok: string, cycle: string, cents: integer, next_expected: date}]}

stmt:
  description: The card issuer's monthly statement for all company cards.
  effect: read
  inputs:
    month: string (YYYY-MM)
  outputs: {balance_cents: integer, cashback_cents: integer, due: date, pdf_url: string}
