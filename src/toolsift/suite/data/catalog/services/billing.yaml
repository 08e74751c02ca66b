list_tax_rates:
  description: List the sales tax and VAT rates configured for invoicing.
  effect: read
  inputs:
    country?: string (ISO alpha-2)
  outputs: {rates: [{tax_rate_id: string, name: string, country: string, percent: number, valid_from: date}]}

find_customers:
  description: Find billing accounts by customer name or billing email.
  effect: read
  inputs:
    query: string
  outputs: {customers: [{customer_id: string, name: string, city: string, billing_email: string, currency: string, balance_minor: integer, parent_customer_id: string}]}

set_credit_limit:
  description: Set the most that a customer may owe at one time.
  effect: write
  inputs:
    customer_id: string
    limit_minor: integer (cents; whole won or yen)
  outputs: {customer_id: string, limit_minor: integer, previous_limit_minor: integer, currency: string}

list_payment_methods:
  description: List the cards and debit mandates saved for a customer.
  effect: read
  inputs:
    customer_id: string
  outputs: {methods: [{method_id: string, kind: string, last_four: string, expires_on: date, is_default: boolean}]}

delete_payment_method:
  description: Permanently remove a customer's saved card or debit mandate.
  effect: destructive
  inputs:
    method_id: string
  outputs: {method_id: string, customer_id: string}

create_invoice:
  description: Issue a new invoice to a customer.
  effect: write
  inputs:
    customer_id: string
    amount_minor: integer (cents; whole won or yen)
    currency: USD|EUR|GBP|KRW|JPY
    description: string
    due_in_days?: integer = 30
  outputs: {invoice_id: string, number: string, customer_id: string, due_on: date}

list_invoices:
  description: List the invoices issued to one customer, newest first.
  effect: read
  inputs:
    customer_id: string
    status?: open|overdue|paid|void
  outputs: {invoices: [{invoice_id: string, number: string, description: string, status: string, issued_on: date, due_on: date, total_minor: integer, outstanding_minor: integer, currency: string}]}

get_invoice:
  description: Get one customer invoice by its printed number, with its ids, payments and order.
  effect: read
  inputs:
    number: string
  outputs: {invoice_id: string, number: string, customer_id: string, billing_email: string, order_number: string, status: string, due_on: date, total_minor: integer, outstanding_minor: integer, currency: string, replaces_invoice_id: string, payments: [{payment_id: string, amount_minor: integer, method: string, received_on: date, bank_reference: string}]}

set_invoice_footer:
  description: Replace the footer text printed on all future invoices.
  effect: write
  inputs:
    text: string
  outputs: {template_id: string, updated_at: datetime}

credit_invoice:
  description: Credit an amount on a customer invoice, which stays valid; no money is paid out.
  effect: write
  inputs:
    invoice_id: string
    amount_minor: integer (cents; whole won or yen)
    reason?: string
  outputs: {credit_note_id: string, invoice_id: string, outstanding_minor: integer}

void_invoice:
  description: Permanently cancel an unpaid customer invoice.
  effect: destructive
  inputs:
    invoice_id: string
  outputs: {invoice_id: string, number: string, status: string}

get_aging_totals:
  description: Get company-wide receivables totals in 30-day age bands.
  effect: read
  inputs:
    as_of?: date
  outputs: {as_of: date, bands: [{band: string, invoice_count: integer, total_minor: integer, currency: string}]}

preview_reminder:
  description: Show the payment reminder for an unpaid invoice without sending it.
  effect: read
  inputs:
    invoice_id: string
    tone?: friendly|firm|final = friendly
  outputs: {recipient: string, subject: string, body: string}

send_reminder:
  description: Send the customer the standard payment reminder for an unpaid invoice.
  effect: write
  inputs:
    invoice_id: string
    tone?: friendly|firm|final = friendly
  outputs: {reminder_id: string, recipient: string, sent_at: datetime}

set_late_fee_policy:
  description: Set the interest that all future invoices accrue once overdue.
  effect: write
  inputs:
    annual_rate_bps: integer (basis points)
    grace_days?: integer = 0
  outputs: {policy_id: string, annual_rate_bps: integer, grace_days: integer}

record_payment:
  description: Record money received from a customer against an invoice.
  effect: write
  inputs:
    invoice_id: string
    amount_minor: integer (cents; whole won or yen)
    method: bank_transfer|card|cash|cheque
    received_on?: date
  outputs: {payment_id: string, invoice_id: string, customer_id: string, outstanding_minor: integer}

list_payouts:
  description: List the card processor's settlements to our bank account.
  effect: read
  inputs:
    since: date
  outputs: {payouts: [{payout_id: string, gross_minor: integer, fees_minor: integer, currency: string, arrives_on: date}]}

list_disputes:
  description: List the chargebacks that card issuers have raised against us.
  effect: read
  inputs:
    status?: needs_response|under_review|won|lost
  outputs: {disputes: [{dispute_id: string, case_number: string, reason: string, amount_minor: integer, currency: string, status: string, respond_by: date}]}

contest_dispute:
  description: Submit our written defence against a chargeback.
  effect: write
  inputs:
    dispute_id: string
    statement: string
  outputs: {dispute_id: string, status: string, decision_expected_on: date}

refund_payment:
  description: Irreversibly pay back all or part of a customer's payment.
  effect: destructive
  inputs:
    payment_id: string
    amount_minor?: integer (cents; whole won or yen; all if omitted)
  outputs: {refund_id: string, payment_id: string, invoice_id: string, amount_minor: integer, currency: string}
