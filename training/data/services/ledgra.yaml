pty_srch:
  description: Search customers, suppliers.
  effect: read
  inputs: {name: string}
  outputs: {parties: [{pty: string, name: string}]}
pty_stmt:
  description: Statement of account for a party, with what is owed.
  effect: read
  inputs: {pty: string}
  outputs: {owed: number, aged_days: integer}
inv_ls:
  description: Sales invoices of one customer.
  effect: read
  inputs: {pty: string}
  outputs: {invoices: [{inv: string, date: date, total: number, state: string}]}
inv_new:
  description: Draft a sales invoice. Not sent.
  effect: write
  inputs: {pty: string, text: string, amt: number}
  outputs: {inv: string}
inv_snd:
  description: Issue and email a drafted invoice.
  effect: write
  inputs: {inv: string}
inv_dun:
  description: Send overdue reminder.
  effect: write
  inputs: {inv: string}
inv_void:
  description: Annul an invoice entirely.
  effect: destructive
  inputs: {inv: string}
inv_cred:
  description: Partial credit note against an invoice.
  effect: write
  inputs: {inv: string, amt: number}
inv_paid:
  description: Record payment received.
  effect: write
  inputs: {inv: string, "amt?": number}
bill_ls:
  description: Purchase bills from one supplier.
  effect: read
  inputs: {pty: string}
  outputs: {bills: [{bill: string, total: number, due: date}]}
bill_new:
  description: Enter a supplier's bill.
  effect: write
  inputs: {pty: string, amt: number, "due?": date}
  outputs: {bill: string}
bill_pay:
  description: Pay a supplier's bill by transfer.
  effect: write
  inputs: {bill: string}
bnk_ls:
  description: Bank feed lines not yet booked.
  effect: read
  inputs: {"since?": date}
  outputs: {lines: [{txn: string, memo: string, amt: number}]}
bnk_cat:
  description: Book a bank line to a ledger category.
  effect: write
  inputs: {txn: string, category: string}
rpt_pl:
  description: Profit and loss.
  effect: read
  inputs: {from: date, to: date}
  outputs: {income: number, costs: number}
rpt_vat:
  description: VAT due for a period. Files nothing.
  effect: read
  inputs: {period: string}
  outputs: {due: number}
prd_lock:
  description: Close the books up to a date.
  effect: write
  inputs: {through: date}
