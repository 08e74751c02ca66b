AccountLookup:
  description: Find billing accounts by company name or email.
  effect: read
  inputs: {term: string}
  outputs: {accounts: [{accountKey: string, name: string}]}
AccountGrantCredit:
  description: Put credit on an account. It is used up by future renewals and no money is sent.
  effect: write
  inputs: {accountKey: string, amount: number}
AccountPortalLink:
  description: A one-time link where the customer can update their own payment method.
  effect: read
  inputs: {accountKey: string}
  outputs: {url: string}
TierList:
  description: The plans on sale and their prices.
  effect: read
  outputs: {tiers: [{tierKey: string, name: string, price: number}]}
TierCreate:
  description: Define a new plan.
  effect: write
  inputs: {name: string, price: number, every: month|year}
  outputs: {tierKey: string}
TierWithdraw:
  description: Stop selling a plan. Existing subscribers keep it.
  effect: write
  inputs: {tierKey: string}
TermList:
  description: The subscriptions (terms) of an account, with state and renewal date.
  effect: read
  inputs: {accountKey: string}
  outputs: {terms: [{termKey: string, tier: string, state: string, renews: date}]}
TermStart:
  description: Subscribe an account to a plan.
  effect: write
  inputs: {accountKey: string, tierKey: string}
  outputs: {termKey: string}
TermSwitchTier:
  description: Move a subscription to another plan, prorated.
  effect: write
  inputs: {termKey: string, tierKey: string}
TermSetSeats:
  description: Change the number of paid seats.
  effect: write
  inputs: {termKey: string, seats: integer}
TermPause:
  description: Suspend billing and service until resumed.
  effect: write
  inputs: {termKey: string}
TermResume:
  description: Restart a paused subscription.
  effect: write
  inputs: {termKey: string}
TermLapse:
  description: Switch off renewal. The subscription runs to the end of the paid period.
  effect: write
  inputs: {termKey: string}
TermKill:
  description: End a subscription this instant and cut access.
  effect: destructive
  inputs: {termKey: string}
TermExtendTrial:
  description: Lengthen the free trial.
  effect: write
  inputs: {termKey: string, days: integer}
TermPreviewRenewal:
  description: What the next renewal will cost. Charges nothing.
  effect: read
  inputs: {termKey: string}
  outputs: {total: number}
MetricsRecurring:
  description: Recurring revenue and churn for a month.
  effect: read
  inputs: {"month?": string}
  outputs: {mrr: number, churn: number}
