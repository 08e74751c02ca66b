list_bills:
  description: List the invoices that suppliers have sent us, earliest due first.
  effect: read
  inputs:
    supplier_code?: string
    status?: unmatched|awaiting_approval|approved|on_hold|paid
  outputs: {bills: [{bill_ref: string, supplier_code: string, supplier_invoice_no: string, status: string, due_on: date, gross_minor: integer, currency: string}]}

get_bill:
  description: Get one supplier invoice with its purchase order and the payments we made on it.
  effect: read
  inputs:
    bill_ref: string
  outputs: {bill_ref: string, supplier_code: string, po_no: string, status: string, gross_minor: integer, unpaid_minor: integer, currency: string, payments: [{payout_ref: string, amount_minor: integer, paid_on: date}]}

enter_bill:
  description: Enter an invoice received from a supplier.
  effect: write
  inputs:
    supplier_code: string
    supplier_invoice_no: string
    gross_minor: integer (minor units, with tax)
    currency: string
    invoice_date: date
  outputs: {bill_ref: string, due_on: date, status: string}

code_bill:
  description: Charge a supplier invoice to a ledger account and cost center.
  effect: write
  inputs:
    bill_ref: string
    account_code: string
    cost_center: string
  outputs: {bill_ref: string, approver_role: string}

match_bill:
  description: Match a supplier invoice to its purchase order and goods receipts, recording any differences.
  effect: write
  inputs:
    bill_ref: string
    po_no: string
  outputs: {matched: boolean, price_difference_minor: integer, quantity_difference: number}

approve_bill:
  description: Approve a supplier invoice for payment.
  effect: write
  inputs:
    bill_ref: string
    comment?: string
  outputs: {bill_ref: string, status: string, due_on: date}

hold_bill:
  description: Keep a supplier invoice out of payment batches while it is queried.
  effect: write
  inputs:
    bill_ref: string
    reason: price|quantity|quality|suspected_fraud
  outputs: {bill_ref: string, held_since: date}

release_bill:
  description: Lift the payment hold on a supplier invoice.
  effect: write
  inputs:
    bill_ref: string
  outputs: {bill_ref: string, status: string}

void_bill:
  description: Permanently cancel an unpaid supplier invoice that was entered in error.
  effect: destructive
  inputs:
    bill_ref: string
    reason?: string
  outputs: {bill_ref: string, reversal_journal_no: string}

find_duplicate_bills:
  description: Find supplier invoices that appear to have been entered twice.
  effect: read
  inputs:
    lookback_days?: integer 1..730 = 90
  outputs: {pairs: [{bill_ref: string, twin_bill_ref: string, gross_minor: integer, both_paid: boolean}]}

apply_supplier_credit:
  description: Apply a credit note received from a supplier to reduce what we owe on their invoice.
  effect: write
  inputs:
    bill_ref: string
    supplier_credit_no: string
    amount_minor: integer 1..
  outputs: {credit_ref: string, unpaid_minor: integer}

schedule_payout:
  description: Schedule our payment of one approved supplier invoice.
  effect: write
  inputs:
    bill_ref: string
    pay_on: date
    rail?: sepa|ach|wire|cheque
    amount_minor?: integer (all if omitted)
  outputs: {payout_ref: string, amount_minor: integer, arrives_on: date}

get_payout:
  description: Show where a payment to a supplier stands at the bank.
  effect: read
  inputs:
    payout_ref: string
  outputs: {bill_ref: string, status: string, bank_trace_no: string, settled_on: date, return_reason: string}

stop_payout:
  description: Stop an uncleared payment to a supplier for good, leaving their invoice unpaid.
  effect: destructive
  inputs:
    payout_ref: string
  outputs: {bill_ref: string, stopped: boolean, bank_fee_minor: integer}

preview_batch:
  description: Show which supplier invoices a payment batch would cover, without creating it.
  effect: read
  inputs:
    due_by: date
    currency: string
  outputs: {total_minor: integer, bills: [{bill_ref: string, supplier_code: string, amount_minor: integer}]}

build_batch:
  description: Gather approved supplier invoices into a payment batch for later release.
  effect: write
  inputs:
    bill_refs: string[]
    bank_account_id: string
    pay_on: date
  outputs: {batch_ref: string, total_minor: integer, supplier_count: integer}

transmit_batch:
  description: Send a batch of supplier payments to the bank, irreversibly.
  effect: destructive
  inputs:
    batch_ref: string
  outputs: {transmitted_at: datetime, payouts: [{payout_ref: string, bill_ref: string}]}

send_remittance:
  description: Send a supplier the standard remittance advice for a payment we made.
  effect: write
  inputs:
    payout_ref: string
  outputs: {advice_ref: string, sent_at: datetime}

aged_creditors:
  description: Report what we owe each supplier, grouped by how overdue it is.
  effect: read
  inputs:
    as_of?: date
    bucket_days?: integer 7..90 = 30
  outputs: {suppliers: [{supplier_code: string, not_due_minor: integer, buckets: [{from_day: integer, owed_minor: integer}]}]}

list_early_discounts:
  description: List the early-payment discounts on supplier invoices that are about to lapse.
  effect: read
  inputs:
    within_days?: integer 1..60 = 7
  outputs: {offers: [{bill_ref: string, discount_bps: integer, saving_minor: integer, pay_by: date}]}

compare_statement:
  description: Compare the balance on a supplier's statement with what our books say we owe.
  effect: read
  inputs:
    supplier_code: string
    statement_date: date
    stated_minor: integer
  outputs: {our_balance_minor: integer, difference_minor: integer, payouts_in_transit: [{payout_ref: string, amount_minor: integer}]}

list_dunning_letters:
  description: List the payment reminders that suppliers have sent us.
  effect: read
  inputs:
    supplier_code?: string
    since?: date
  outputs: {letters: [{bill_ref: string, received_on: date, level: integer, late_fee_minor: integer}]}
