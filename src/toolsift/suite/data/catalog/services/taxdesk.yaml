list-obligations:
  description: Company tax returns falling due, by jurisdiction.
  effect: read
  inputs:
    country?: string (two-letter code)
    due_before?: date
  outputs: {obligations: [{obligation_key: string, tax: string, country: string, period: string, due: date, return_key: string}]}

prepare-return:
  description: Build a draft tax return from the books.
  effect: write
  inputs:
    obligation_key: string
    basis?: accrual|cash = accrual
  outputs: {return_key: string, payable: number, currency: string}

show-return:
  description: Box values and filing status of a tax return.
  effect: read
  inputs:
    return_key: string
  outputs: {status: string, payable: number, receipt_no: string, boxes: [{box: string, label: string, value: number}]}

override-box:
  description: Replace one computed figure on a draft return.
  effect: write
  inputs:
    return_key: string
    box: string
    value: number (major currency units)
    reason: string
  outputs: {box: string, previous: number, payable: number}

check-return:
  description: Test a draft against the tax authority's rules without filing it.
  effect: read
  inputs:
    return_key: string
  outputs: {passes: boolean, problems: [{box: string, severity: string, message: string}]}

file-return:
  description: Lodge a return with the tax authority, after which it cannot be withdrawn.
  effect: destructive
  inputs:
    return_key: string
    declarant: string (signing officer)
  outputs: {receipt_no: string, filed_at: datetime, pay_by: date}

amend-return:
  description: Start a correction to a return already filed.
  effect: write
  inputs:
    return_key: string
    grounds: own_error|late_document|audit_finding
  outputs: {return_key: string, amends: string}

request-extension:
  description: Apply for a later tax filing deadline.
  effect: write
  inputs:
    obligation_key: string
    extra_days: integer 1..180
    reason?: string
  outputs: {application_no: string, proposed_due: date}

list-registrations:
  description: Where the company is registered for tax, and under which numbers.
  effect: read
  inputs:
    tax?: vat|sales|corporate|withholding
  outputs: {registrations: [{registration_key: string, country: string, tax: string, number: string, since: date}]}

deregister:
  description: Give up a tax registration and its number permanently.
  effect: destructive
  inputs:
    registration_key: string
    last_trading_day: date
  outputs: {final_obligation_key: string, final_return_due: date}

nexus-exposure:
  description: How near the company is to each region's sales tax registration threshold.
  effect: read
  inputs:
    min_percent?: integer 0..100 = 75
  outputs: {regions: [{region: string, taxable_sales: number, threshold: number, percent: integer}]}

log-instalment:
  description: Record an advance instalment of corporate income tax paid to the authority.
  effect: write
  inputs:
    registration_key: string
    tax_year: integer
    amount: number (major currency units)
    paid: date
  outputs: {instalment_key: string, year_total: number}

list-notices:
  description: Assessments, penalties and enquiries from tax authorities.
  effect: read
  inputs:
    unanswered?: boolean = true
  outputs: {notices: [{notice_key: string, authority: string, kind: string, amount: number, respond_by: date}]}

appeal-notice:
  description: Contest a tax assessment or penalty.
  effect: write
  inputs:
    notice_key: string
    grounds: string
    suspend_collection?: boolean = false
  outputs: {appeal_no: string, lodged: date}
