donorSearch:
  description: Find supporters by name, email or town.
  effect: read
  inputs: {q: string}
  outputs: {donors: [{donorId: string, name: string, email: string}]}
donorCreate:
  description: Add a supporter.
  effect: write
  inputs: {name: string, "email?": string}
  outputs: {donorId: string}
donorUpdate:
  description: Change address, email or contact preferences.
  effect: write
  inputs: {donorId: string, "address?": string, "email?": string, "noMail?": boolean}
donorErase:
  description: Remove all personal data of a supporter for good. Amounts stay in the books anonymously.
  effect: destructive
  inputs: {donorId: string}
giftList:
  description: Donations received from a supporter.
  effect: read
  inputs: {donorId: string}
  outputs: {gifts: [{giftId: string, amount: number, day: date}]}
giftRecord:
  description: Enter a one-off donation.
  effect: write
  inputs: {donorId: string, amount: number, "campaignId?": string}
  outputs: {giftId: string}
giftRefund:
  description: Pay a donation back.
  effect: destructive
  inputs: {giftId: string}
giftReceipt:
  description: Email the tax receipt for a single donation.
  effect: write
  inputs: {giftId: string}
statementSend:
  description: Email a supporter one tax statement covering a whole year.
  effect: write
  inputs: {donorId: string, year: integer}
pledgeList:
  description: Recurring giving plans of a supporter.
  effect: read
  inputs: {donorId: string}
  outputs: {pledges: [{pledgeId: string, amount: number, cause: string}]}
pledgeStart:
  description: Set up recurring giving.
  effect: write
  inputs: {donorId: string, amount: number, every: month|quarter|year}
pledgeAdjust:
  description: Change the recurring amount.
  effect: write
  inputs: {pledgeId: string, amount: number}
pledgePause:
  description: Skip collections until a date.
  effect: write
  inputs: {pledgeId: string, until: date}
pledgeCancel:
  description: End recurring giving. Past donations are not returned.
  effect: destructive
  inputs: {pledgeId: string}
campaignList:
  description: Names and dates of fundraising appeals.
  effect: read
  outputs: {campaigns: [{campaignId: string, name: string, ends: date}]}
campaignProgress:
  description: Money raised against the goal of an appeal.
  effect: read
  inputs: {campaignId: string}
  outputs: {raised: number, goal: number, donors: integer}
campaignLaunch:
  description: Open a new appeal.
  effect: write
  inputs: {name: string, goal: number}
campaignClose:
  description: Stop an appeal from taking money.
  effect: write
  inputs: {campaignId: string}
