itemQry:
  description: Search the neighbourhood lending shed.
  effect: read
  inputs: {q: string}
  outputs: {hits: [{itemId: string, name: string, onShelf: boolean, loanId: string}]}
itemAdd:
  description: Add a donated thing.
  effect: write
  inputs: {name: string}
itemRetire:
  description: Write a thing off for good.
  effect: destructive
  inputs: {itemId: string}
itemSvc:
  description: Out of lending until serviced.
  effect: write
  inputs: {itemId: string}
itemTip:
  description: Attach a usage remark for borrowers.
  effect: write
  inputs: {itemId: string, txt: string}
itemManual:
  description: Fetch the instructions PDF.
  effect: read
  inputs: {itemId: string}
mbrQry:
  description: Search members.
  effect: read
  inputs: {name: string}
  outputs: {hits: [{mbrId: string, name: string, phone: string}]}
mbrBlock:
  description: Stop a member from borrowing.
  effect: write
  inputs: {mbrId: string}
mbrUnblock:
  description: Lift a block.
  effect: write
  inputs: {mbrId: string}
mbrMsg:
  description: Write to a member.
  effect: write
  inputs: {mbrId: string, txt: string}
loanLs:
  description: Loans of a member.
  effect: read
  inputs: {mbrId: string}
  outputs: {loans: [{loanId: string, item: string, due: date}]}
loanGet:
  description: Borrower, due date and deposit of a loan.
  effect: read
  inputs: {loanId: string}
  outputs: {mbrId: string, due: date, depId: string}
loanOut:
  description: Lend now.
  effect: write
  inputs: {itemId: string, mbrId: string}
loanExt:
  description: Later due date.
  effect: write
  inputs: {loanId: string, due: date}
loanIn:
  description: Take back.
  effect: write
  inputs: {loanId: string}
resvAdd:
  description: Reserve for a future day.
  effect: write
  inputs: {itemId: string, day: date}
resvLs:
  description: Reservations of an item.
  effect: read
  inputs: {itemId: string}
  outputs: {resvs: [{resvId: string, day: date}]}
resvDel:
  description: Drop a reservation.
  effect: destructive
  inputs: {resvId: string}
depRelease:
  description: Give a deposit back.
  effect: write
  inputs: {depId: string}
depKeep:
  description: Forfeit a deposit.
  effect: write
  inputs: {depId: string, reason: string}
feeAdd:
  description: Charge a member a fee.
  effect: write
  inputs: {mbrId: string, amt: number}
lockerOpen:
  description: Unlatch a pickup locker remotely.
  effect: write
  inputs: {lockerNo: string}
