fxQuote:
  description: Today's rate and fee for sending money abroad.
  effect: read
  inputs: {amount: number, currency: string}
fxAlert:
  description: Notify me when a rate is reached.
  effect: write
  inputs: {currency: string, target: number}
rcptLs:
  description: Saved recipients.
  effect: read
  outputs: {recipients: [{rcptId: string, name: string, relation: string, city: string}]}
rcptAdd:
  description: Save a new recipient.
  effect: write
  inputs: {name: string, "account?": string}
  outputs: {rcptId: string}
rcptRm:
  description: Forget a recipient.
  effect: destructive
  inputs: {rcptId: string}
xferSend:
  description: Send money once.
  effect: write
  inputs: {rcptId: string, amount: number}
  outputs: {xferId: string}
xferLs:
  description: Transfers made to one recipient.
  effect: read
  inputs: {rcptId: string}
  outputs: {transfers: [{xferId: string, amount: number, day: date}]}
xferTrack:
  description: Where a transfer is and when it lands.
  effect: read
  inputs: {xferId: string}
xferRecall:
  description: Pull back an uncollected transfer.
  effect: destructive
  inputs: {xferId: string}
xferProof:
  description: Stamped proof of payment.
  effect: read
  inputs: {xferId: string}
recurSet:
  description: Start a monthly remittance.
  effect: write
  inputs: {rcptId: string, amount: number, day: integer}
recurStop:
  description: End the monthly remittance to someone.
  effect: destructive
  inputs: {rcptId: string}
airtime:
  description: Top up a recipient's mobile phone.
  effect: write
  inputs: {rcptId: string, amount: number}
agentFind:
  description: Cash pickup counters in a town.
  effect: read
  inputs: {city: string}
limitGet:
  description: Remaining sending allowance.
  effect: read
