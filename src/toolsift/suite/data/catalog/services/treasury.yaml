listBankAccounts:
  description: Lists the bank accounts the company holds.
  effect: read
  inputs:
    currency?: string (ISO 4217)
  outputs: {accounts: [{bankAccountId: string, nickname: string, bank: string, iban: string, currency: string}]}

getBalance:
  description: Returns the booked and available balance of a company bank account.
  effect: read
  inputs:
    bankAccountId: string
    valueDate?: date
  outputs: {bookedMinor: integer, availableMinor: integer, currency: string}

listStatementLines:
  description: Lists the lines the bank reported on a company account's statement.
  effect: read
  inputs:
    bankAccountId: string
    since: date
    until?: date
    unreconciledOnly?: boolean = false
  outputs: {lines: [{lineId: string, valueDate: date, amountMinor: integer, bankText: string, reconciled: boolean}]}

reconcileLine:
  description: Ties a bank statement line to the general ledger journal that accounts for it.
  effect: write
  inputs:
    lineId: string
    journalNo: string
  outputs: {lineId: string, differenceMinor: integer}

transferBetweenAccounts:
  description: Moves money between two of the company's own bank accounts.
  effect: write
  inputs:
    fromAccountId: string
    toAccountId: string
    amountMinor: integer 1.. (minor currency units)
    valueDate?: date
  outputs: {transferId: string, status: string}

listPendingTransfers:
  description: Lists own-account transfers that await a second signature.
  effect: read
  inputs: {}
  outputs: {transfers: [{transferId: string, fromAccountId: string, toAccountId: string, amountMinor: integer, cutoffAt: datetime}]}

countersignTransfer:
  description: Adds the second signature that releases an own-account transfer to the bank.
  effect: write
  inputs:
    transferId: string
  outputs: {status: string, bankReference: string}

setSweepRule:
  description: Sweeps cash above a target balance into a pooling account automatically.
  effect: write
  inputs:
    bankAccountId: string
    poolAccountId: string
    targetBalanceMinor: integer 0..
    frequency?: daily|weekly|monthEnd = daily
  outputs: {sweepId: string, nextRunOn: date}

forecastLiquidity:
  description: Projects the company's cash position week by week.
  effect: read
  inputs:
    horizonWeeks?: integer 1..52 = 13
    includeUndrawnCredit?: boolean = false
  outputs: {weeks: [{startsOn: date, inflowMinor: integer, outflowMinor: integer, closingMinor: integer}]}

placeTermDeposit:
  description: Locks surplus cash in a fixed-term bank deposit.
  effect: write
  inputs:
    bankAccountId: string
    principalMinor: integer 1..
    termDays: integer 7..730
    atMaturity?: repay|rollOver = repay
  outputs: {depositId: string, rateBps: integer, maturesOn: date}

listMaturities:
  description: Lists term deposits and bank loans that mature before a date.
  effect: read
  inputs:
    before: date
  outputs: {deposits: [{depositId: string, principalMinor: integer, maturesOn: date}], loans: [{drawdownId: string, principalMinor: integer, maturesOn: date}]}

breakTermDeposit:
  description: Ends a term deposit early and irrevocably forfeits its accrued interest.
  effect: destructive
  inputs:
    depositId: string
  outputs: {returnedMinor: integer, forfeitedMinor: integer}

listCreditFacilities:
  description: Lists the company's bank credit lines with their headroom and covenant status.
  effect: read
  inputs:
    lender?: string
  outputs: {facilities: [{facilityId: string, lender: string, limitMinor: integer, drawnMinor: integer, marginBps: integer, covenantsMet: boolean}]}

drawOnFacility:
  description: Borrows against a revolving bank credit line.
  effect: write
  inputs:
    facilityId: string
    amountMinor: integer 1..
    interestPeriod: 1M|3M|6M
  outputs: {drawdownId: string, allInRateBps: integer, fundsOn: date}

requestGuarantee:
  description: Asks the bank to issue a guarantee in favour of a third party.
  effect: write
  inputs:
    facilityId: string
    beneficiary: string
    kind: bid|performance|rental|customs
    amountMinor: integer 1..
    expiresOn: date
  outputs: {guaranteeId: string, annualFeeBps: integer}

getBankMandate:
  description: Shows the signing rules and limits that the bank holds for an account.
  effect: read
  inputs:
    bankAccountId: string
  outputs: {dualSignatureAboveMinor: integer, signatories: [{signatoryId: string, office: string, limitMinor: integer}]}

setSigningLimit:
  description: Changes how much a bank signatory may authorize alone.
  effect: write
  inputs:
    signatoryId: string
    limitMinor: integer 0..
  outputs: {signatoryId: string, effectiveOn: date}

closeBankAccount:
  description: Closes a company bank account for good and moves what is left to another.
  effect: destructive
  inputs:
    bankAccountId: string
    residualToAccountId: string
  outputs: {closedOn: date, residualMinor: integer}
