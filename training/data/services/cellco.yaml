GetLines:
  description: Phone lines on the account, with holder, number and line id.
  effect: read
GetLinesLineUsage:
  description: Data, minutes and texts used this cycle.
  effect: read
  inputs: {lineId: string}
GetLinesLineCalls:
  description: Itemised call log.
  effect: read
  inputs: {lineId: string}
PostLinesIdSuspend:
  description: Temporarily block all service on a line.
  effect: write
  inputs: {lineId: string}
PostLinesIdResume:
  description: Restore a suspended line.
  effect: write
  inputs: {lineId: string}
DeleteLinesId:
  description: Terminate a line and give up its number.
  effect: destructive
  inputs: {lineId: string}
PostLinesIdEsim:
  description: Issue a new eSIM activation code.
  effect: write
  inputs: {lineId: string}
GetPlans:
  description: Tariffs on offer, with plan ids and prices.
  effect: read
PutLinesIdPlan:
  description: Switch a line's tariff.
  effect: write
  inputs: {lineId: string, planId: string}
GetLinesLineAddons:
  description: Extras active on a line, with their ids.
  effect: read
  inputs: {lineId: string}
PostLinesIdRoaming:
  description: Buy a travel pass for a country.
  effect: write
  inputs: {lineId: string, country: string, "days?": integer}
PostLinesIdTopup:
  description: Buy one-off extra domestic data.
  effect: write
  inputs: {lineId: string, gb: number}
DeleteAddonsId:
  description: End an extra.
  effect: destructive
  inputs: {addonId: string}
GetBills:
  description: Monthly bills with id, total and paid status.
  effect: read
GetBillsBillCharges:
  description: Individual charges on a bill, with their ids.
  effect: read
  inputs: {billId: string}
PostBillsIdPay:
  description: Pay a bill.
  effect: write
  inputs: {billId: string}
PostChargesIdDispute:
  description: Contest one charge.
  effect: write
  inputs: {chargeId: string, "reason?": string}
