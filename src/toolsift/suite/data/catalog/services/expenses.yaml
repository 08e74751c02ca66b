PolicyLimits:
  description: Show the spending caps that the expense policy sets per category.
  effect: read
  inputs:
    country?: string (ISO alpha-2)
  outputs: {limits: [{category: string, cap: number, currency: string, per: string, receiptRequiredAbove: number}]}

PolicySetMileageRate:
  description: Set the company-wide reimbursement rate for private car use.
  effect: write
  inputs:
    ratePerKm: number (major units)
    currency: USD|EUR|GBP|KRW|JPY
  outputs: {policyRef: string, ratePerKm: number, currency: string, validFrom: date}

ClaimSearch:
  description: Find staff expense claims by claimant name, title or status.
  effect: read
  inputs:
    text?: string
    status?: draft|submitted|approved|paid
  outputs: {claims: [{claimRef: string, title: string, claimant: string, status: string, total: number, currency: string, createdOn: date}]}

ClaimDetail:
  description: Show one expense claim with its lines, claimant and approver.
  effect: read
  inputs:
    claimRef: string
  outputs: {claimRef: string, title: string, status: string, claimantEmail: string, approverEmail: string, duplicateOfRef: string, lines: [{lineRef: string, category: string, amount: number, currency: string, spentOn: date, receiptRef: string}]}

ClaimStart:
  description: Start a new, empty draft expense claim.
  effect: write
  inputs:
    title: string
  outputs: {claimRef: string, title: string, status: string}

ClaimAddExpense:
  description: Add an out-of-pocket cost to a draft claim.
  effect: write
  inputs:
    claimRef: string
    amount: number (major units)
    currency: USD|EUR|GBP|KRW|JPY
    category: meals|lodging|transport|supplies
    spentOn: date
  outputs: {lineRef: string, claimRef: string, total: number, currency: string}

ReceiptAttach:
  description: Attach a scanned receipt to an existing claim line.
  effect: write
  inputs:
    lineRef: string
    imageUrl: string
  outputs: {receiptRef: string, lineRef: string, claimRef: string}

ReceiptImage:
  description: Get a download link for a receipt scan.
  effect: read
  inputs:
    receiptRef: string
  outputs: {receiptRef: string, url: string, pages: integer, linkExpires: datetime}

ReceiptDelete:
  description: Delete one receipt scan permanently, leaving its claim line.
  effect: destructive
  inputs:
    receiptRef: string
  outputs: {receiptRef: string, lineRef: string}

ClaimAddMileage:
  description: Add a trip in a private car to a draft claim.
  effect: write
  inputs:
    claimRef: string
    distance: number
    unit: km|mi
    drivenOn: date
  outputs: {lineRef: string, claimRef: string, amount: number, currency: string}

ClaimSubmit:
  description: Hand in your draft expense claim for review.
  effect: write
  inputs:
    claimRef: string
  outputs: {claimRef: string, status: string, submittedOn: date}

ClaimApprove:
  description: Approve a submitted expense claim for reimbursement.
  effect: write
  inputs:
    claimRef: string
    comment?: string
  outputs: {claimRef: string, approvalRef: string, payoutRef: string, payoutOn: date}

ClaimReturn:
  description: Put a submitted expense claim back into draft so that it can be corrected.
  effect: write
  inputs:
    claimRef: string
    comment?: string
  outputs: {claimRef: string, status: string, claimantEmail: string}

AdvanceRequest:
  description: Ask for cash up front for a business trip that is still to come.
  effect: write
  inputs:
    amount: number (major units)
    currency: USD|EUR|GBP|KRW|JPY
    neededBy: date
  outputs: {advanceRef: string, status: string, settleBy: date}

AdvanceList:
  description: List your travel cash advances that are not yet settled.
  effect: read
  outputs: {advances: [{advanceRef: string, amount: number, currency: string, paidOn: date, settleBy: date}]}

ClaimDelete:
  description: Delete an unpaid expense claim and its receipts permanently.
  effect: destructive
  inputs:
    claimRef: string
  outputs: {claimRef: string, deletedLines: integer}

SpendSummary:
  description: Total the company's reimbursed staff expenses by category for a year.
  effect: read
  inputs:
    year: integer
  outputs: {year: integer, categories: [{category: string, total: number, currency: string}]}
