GetPayers:
  description: Search payers by name or email.
  effect: read
  inputs: {query: string}
  outputs: {data: [{payer: string, name: string}]}
PostPayers:
  description: Create a payer.
  effect: write
  inputs: {name: string, email: string}
  outputs: {payer: string}
GetPayersCards:
  description: List a payer's saved cards.
  effect: read
  inputs: {payer: string}
  outputs: {data: [{card: string, last4: string, expiry: string}]}
DeleteCardsById:
  description: Forget a saved card.
  effect: destructive
  inputs: {card: string}
PostCardsDefault:
  description: Make a saved card the payer's default.
  effect: write
  inputs: {card: string}
GetCharges:
  description: List charges, filtered by amount, date, memo or status.
  effect: read
  inputs: {"amount?": number, "date?": date, "memo?": string, "status?": held|paid|failed}
  outputs: {data: [{charge: string, amount: number, memo: string}]}
GetChargesById:
  description: Retrieve one charge with fees, risk score and decline reason.
  effect: read
  inputs: {charge: string}
  outputs: {fee: number, risk: integer, declineReason: string}
PostCharges:
  description: Charge a payer's default card.
  effect: write
  inputs: {payer: string, amount: number}
  outputs: {charge: string}
PostChargesCapture:
  description: Collect funds that are being held.
  effect: write
  inputs: {charge: string, "amount?": number}
PostChargesVoid:
  description: Release a hold without collecting.
  effect: destructive
  inputs: {charge: string}
PostChargesRefund:
  description: Return all or part of a paid charge.
  effect: write
  inputs: {charge: string, "amount?": number}
GetChargesDisputes:
  description: List chargebacks raised against a charge.
  effect: read
  inputs: {charge: string}
  outputs: {data: [{dispute: string, reason: string, due: date}]}
PostDisputesEvidence:
  description: Contest a chargeback with evidence.
  effect: write
  inputs: {dispute: string, text: string}
PostDisputesAccept:
  description: Concede a chargeback. Final.
  effect: destructive
  inputs: {dispute: string}
GetBalance:
  description: Available and pending funds.
  effect: read
  outputs: {available: number, pending: number}
PostPayouts:
  description: Move funds to the merchant's bank account.
  effect: write
  inputs: {amount: number}
  outputs: {payout: string}
