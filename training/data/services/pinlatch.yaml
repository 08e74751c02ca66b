lookup-customer:
  description: Search the locksmith's customers by name or address.
  effect: read
  inputs: {term: string}
  outputs: {customers: [{customer: string, name: string, address: string}]}
correct-customer:
  description: Fix phone, email or billing address.
  effect: write
  inputs: {customer: string, "phone?": string, "email?": string, "address?": string}
text-customer:
  description: SMS to a customer.
  effect: write
  inputs: {customer: string, text: string}
email-customer:
  description: Email to a customer.
  effect: write
  inputs: {customer: string, text: string}
list-callouts:
  description: Open call-outs and service requests.
  effect: read
  outputs: {callouts: [{callout: string, problem: string, customer: string, fitter: string}]}
raise-callout:
  description: Log an urgent lock-out or break-in.
  effect: write
  inputs: {address: string, problem: string}
dispatch-callout:
  description: Give a call-out to a fitter.
  effect: write
  inputs: {callout: string, fitter: string}
comment-callout:
  description: Add an internal comment.
  effect: write
  inputs: {callout: string, text: string}
withdraw-callout:
  description: Drop a call-out that is no longer needed.
  effect: destructive
  inputs: {callout: string}
list-fitters:
  description: Fitters and where their vans are.
  effect: read
  outputs: {fitters: [{fitter: string, name: string, position: string}]}
book-security-check:
  description: Appointment for burglary-prevention advice on site.
  effect: write
  inputs: {customer: string, start: datetime}
list-keys:
  description: Registered keys in a customer's master key system.
  effect: read
  inputs: {customer: string}
  outputs: {keys: [{key: string, opens: string, holder: string}]}
cut-duplicate:
  description: Make copies of a registered key.
  effect: write
  inputs: {key: string, count: integer}
flag-key-lost:
  description: Mark a key as missing.
  effect: write
  inputs: {key: string}
change-key-holder:
  description: Record that another person now carries a key.
  effect: write
  inputs: {key: string, holder: string}
track-parcel:
  description: Status of keys sent by post.
  effect: read
  inputs: {parcel: string}
list-plans:
  description: Locking plans and reports stored for a customer.
  effect: read
  inputs: {customer: string}
  outputs: {plans: [{plan: string, title: string}]}
list-plan-viewers:
  description: Who can open a document.
  effect: read
  inputs: {plan: string}
add-plan-viewer:
  description: Let a person open a document.
  effect: write
  inputs: {plan: string, email: string}
drop-plan-viewer:
  description: End a person's access to a document.
  effect: write
  inputs: {plan: string, email: string}
list-invoices:
  description: Invoices of a customer.
  effect: read
  inputs: {customer: string}
  outputs: {invoices: [{invoice: string, subject: string, open: number}]}
book-payment:
  description: Money received for an invoice.
  effect: write
  inputs: {invoice: string}
extend-due-date:
  description: Allow more time to pay.
  effect: write
  inputs: {invoice: string, until: date}
