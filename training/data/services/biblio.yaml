catSrch:
  description: Search catalogue titles.
  effect: read
  inputs: {q: string}
copyLs:
  description: Physical copies of a title, with barcode, branch and shelf status.
  effect: read
  inputs: {bibId: string}
copyAdd:
  description: Add a copy.
  effect: write
  inputs: {bibId: string, branch: string}
copyXfer:
  description: Send copy to another branch.
  effect: write
  inputs: {barcode: string, branch: string}
copyWdraw:
  description: Withdraw a copy permanently.
  effect: destructive
  inputs: {barcode: string}
patFind:
  description: Find patrons by name.
  effect: read
  inputs: {name: string}
patNew:
  description: Register a patron.
  effect: write
  inputs: {name: string, "email?": string}
patRenew:
  description: Extend library card validity.
  effect: write
  inputs: {patId: string}
loanLs:
  description: A patron's current loans and due dates.
  effect: read
  inputs: {patId: string}
loanOut:
  description: Lend a copy.
  effect: write
  inputs: {patId: string, barcode: string}
loanRet:
  description: Return a loan.
  effect: write
  inputs: {loanId: string}
loanRenew:
  description: Extend due date.
  effect: write
  inputs: {loanId: string}
holdLs:
  description: A patron's holds with queue position.
  effect: read
  inputs: {patId: string}
holdAdd:
  description: Reserve a title.
  effect: write
  inputs: {patId: string, bibId: string}
holdDel:
  description: Cancel a hold.
  effect: destructive
  inputs: {holdId: string}
fineLs:
  description: A patron's unpaid fines.
  effect: read
  inputs: {patId: string}
fineWaive:
  description: Forgive a fine.
  effect: write
  inputs: {fineId: string}
