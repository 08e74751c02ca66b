premiseList:
  description: Addresses supplied under your customer account.
  effect: read
  outputs: {premises: [{premiseId: string, address: string, label: string}]}
premiseMoveOut:
  description: End the electricity supply contract at an address. A final bill follows.
  effect: destructive
  inputs: {premiseId: string, day: date}
premiseMoveIn:
  description: Start supply at a new address.
  effect: write
  inputs: {address: string, day: date}
meterList:
  description: Meters installed at a premise.
  effect: read
  inputs: {premiseId: string}
  outputs: {meters: [{meterId: string, location: string}]}
meterReadingSubmit:
  description: Send in the number shown on a meter.
  effect: write
  inputs: {meterId: string, value: number}
meterConsumptionGet:
  description: Kilowatt hours used by hour, day or month.
  effect: read
  inputs: {meterId: string, "from?": date}
  outputs: {series: [{at: datetime, kwh: number}]}
meterInspectionBook:
  description: Have a technician test a meter that seems faulty.
  effect: write
  inputs: {meterId: string, "day?": date}
invoiceList:
  description: Invoices of a premise.
  effect: read
  inputs: {premiseId: string}
  outputs: {invoices: [{invoiceId: string, period: string, total: number}]}
invoicePay:
  description: Pay an invoice in full now.
  effect: write
  inputs: {invoiceId: string}
invoiceDefer:
  description: Push back the due date of an invoice.
  effect: write
  inputs: {invoiceId: string, "until?": date}
invoicePdfGet:
  description: Download an invoice document.
  effect: read
  inputs: {invoiceId: string}
  outputs: {url: string}
tariffList:
  description: Available electricity rates.
  effect: read
  outputs: {tariffs: [{tariffId: string, name: string, pricePerKwh: number}]}
tariffSwitch:
  description: Put a premise on another rate.
  effect: write
  inputs: {premiseId: string, tariffId: string}
advanceSet:
  description: Change the fixed monthly advance payment for a premise.
  effect: write
  inputs: {premiseId: string, amount: number}
outageSearch:
  description: Known and planned power cuts in an area, with expected end.
  effect: read
  inputs: {area: string}
  outputs: {outages: [{area: string, end: datetime}]}
outageReport:
  description: Tell the grid team about a new loss of power at your premise.
  effect: write
  inputs: {premiseId: string, "details?": string}
