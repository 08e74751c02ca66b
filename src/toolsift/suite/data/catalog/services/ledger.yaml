account_list:
  description: List the general ledger's chart of accounts.
  effect: read
  inputs:
    class?: asset|liability|equity|revenue|expense
    include_inactive?: boolean = false
  outputs: {accounts: [{account_code: string, name: string, class: string, active: boolean}]}

account_open:
  description: Add a nominal account to the chart of accounts.
  effect: write
  inputs:
    account_code: string
    name: string
    class: asset|liability|equity|revenue|expense
    parent_code?: string
  outputs: {account_code: string, active: boolean}

account_deactivate:
  description: Block new postings to a ledger account while keeping its history.
  effect: write
  inputs:
    account_code: string
  outputs: {account_code: string, active: boolean}

account_activity:
  description: Show the debits and credits posted to one ledger account between two dates, with a running balance.
  effect: read
  inputs:
    account_code: string
    from_date: date
    to_date: date
  outputs: {opening_cents: integer, postings: [{journal_no: string, posted_on: date, debit_cents: integer, credit_cents: integer, balance_cents: integer}]}

journal_search:
  description: Find journal entries by narration, period or state.
  effect: read
  inputs:
    narration?: string
    period?: string (YYYY-MM)
    state?: draft|posted|reversed
  outputs: {journals: [{journal_no: string, narration: string, entry_date: date, state: string, total_cents: integer}]}

journal_get:
  description: Get one journal entry with its lines and who posted it.
  effect: read
  inputs:
    journal_no: string
  outputs: {journal_no: string, state: string, narration: string, posted_by: string, lines: [{account_code: string, debit_cents: integer, credit_cents: integer}]}

journal_draft:
  description: Prepare a manual journal entry that debits one account and credits another, without posting it.
  effect: write
  inputs:
    debit_account: string
    credit_account: string
    amount_cents: integer 1..
    entry_date: date
    narration: string
  outputs: {journal_no: string, state: string}

journal_post:
  description: Post a draft journal entry to the books.
  effect: write
  inputs:
    journal_no: string
  outputs: {journal_no: string, period: string, posted_at: datetime}

journal_reverse:
  description: Offset a posted journal entry with an equal and opposite one.
  effect: write
  inputs:
    journal_no: string
    reversal_date: date
  outputs: {journal_no: string, reversal_journal_no: string}

journal_discard:
  description: Permanently delete a journal entry that was never posted.
  effect: destructive
  inputs:
    journal_no: string
  outputs: {discarded: boolean}

prepayment_spread:
  description: Release a prepaid cost to an expense account in equal monthly journals.
  effect: write
  inputs:
    expense_account: string
    total_cents: integer 1..
    first_period: string (YYYY-MM)
    months: integer 2..60
  outputs: {schedule_no: string, monthly_cents: integer, last_period: string}

period_status:
  description: Show which accounting periods of a fiscal year are open and what still blocks their close.
  effect: read
  inputs:
    fiscal_year: integer
  outputs: {periods: [{period: string, state: string, unposted_journals: integer, revalued: boolean}]}

period_close:
  description: Close an accounting month to further postings until it is reopened.
  effect: write
  inputs:
    period: string (YYYY-MM)
  outputs: {period: string, closed_at: datetime}

period_reopen:
  description: Reopen a closed accounting month for late adjustments.
  effect: write
  inputs:
    period: string (YYYY-MM)
    justification: string
  outputs: {period: string, state: string}

year_finalize:
  description: Roll a fiscal year's result into retained earnings and lock its periods for good.
  effect: destructive
  inputs:
    fiscal_year: integer
    retained_earnings_account: string
  outputs: {journal_no: string, net_result_cents: integer}

trial_balance:
  description: Report the debit or credit balance of every ledger account on a date.
  effect: read
  inputs:
    as_of: date
    hide_zero?: boolean = true
  outputs: {rows: [{account_code: string, debit_cents: integer, credit_cents: integer}], balanced: boolean}

income_statement:
  description: Report the company's booked revenue, costs and profit over a date range.
  effect: read
  inputs:
    from_date: date
    to_date: date
    columns?: total|month|quarter = total
  outputs: {columns: [{label: string, revenue_cents: integer, cost_of_sales_cents: integer, overheads_cents: integer, profit_cents: integer}]}

balance_sheet:
  description: Report assets, liabilities and shareholders' funds on a date.
  effect: read
  inputs:
    as_of: date
    consolidated?: boolean = false
  outputs: {assets_cents: integer, liabilities_cents: integer, equity_cents: integer, currency: string}

currency_revalue:
  description: Book unrealized gains and losses on foreign-currency ledger balances at month end.
  effect: write
  inputs:
    period: string (YYYY-MM)
    auto_reverse?: boolean = true
  outputs: {journal_no: string, net_gain_cents: integer}

depreciation_run:
  description: Calculate and post one month's depreciation of fixed assets.
  effect: write
  inputs:
    period: string (YYYY-MM)
    asset_class?: buildings|machinery|vehicles|computers
  outputs: {journal_no: string, charge_cents: integer, asset_count: integer}

intercompany_mismatches:
  description: List balances between group companies that the two sides have booked differently.
  effect: read
  inputs:
    period: string (YYYY-MM)
    tolerance_cents?: integer 0.. = 100
  outputs: {mismatches: [{entity: string, counterparty: string, account_code: string, difference_cents: integer}]}

audit_extract:
  description: Get a fiscal year's ledger postings in a format for the external auditors.
  effect: read
  inputs:
    fiscal_year: integer
    format?: saf_t|csv = csv
  outputs: {download_url: string, posting_count: integer, sha256: string}
