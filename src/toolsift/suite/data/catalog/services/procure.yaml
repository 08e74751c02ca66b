supplierSearch:
  description: Search the register of firms we buy from, by trading name or purchasing category.
  effect: read
  inputs:
    term: string
    preferredOnly?: boolean = false
  outputs: {suppliers: [{supplierCode: string, tradingName: string, category: string, country: string, status: string}]}

supplierOnboard:
  description: Register a new supplier and start its vetting.
  effect: write
  inputs:
    legalName: string
    country: string
    taxNumber: string
    terms?: prepaid|net14|net30|net60 = net30
  outputs: {supplierCode: string, status: string}

supplierScorecard:
  description: Show a supplier's punctuality, defect rate and our spend with it.
  effect: read
  inputs:
    supplierCode: string
    months?: integer 1..36 = 12
  outputs: {onTimePercent: number, defectsPpm: integer, spend: number, currency: string}

supplierSuspend:
  description: Block new purchase orders to a supplier until a review date.
  effect: write
  inputs:
    supplierCode: string
    reviewOn: date
    reason: string
  outputs: {status: string, openOrderCount: integer}

supplierPriceList:
  description: Show the purchase prices and lead times agreed with a supplier.
  effect: read
  inputs:
    supplierCode: string
  outputs: {validUntil: date, currency: string, articles: [{articleNo: string, label: string, unitPrice: number, minimumOrder: integer, leadDays: integer}]}

requisitionRaise:
  description: Ask the purchasing team to buy goods or services that have not yet been ordered or paid for.
  effect: write
  inputs:
    need: string
    estimateEur: number
    costCenter: string
    neededBy?: date
  outputs: {requisitionNo: string, approverRole: string}

requisitionList:
  description: List purchase requisitions.
  effect: read
  inputs:
    stage?: waiting|approved|refused|ordered
    costCenter?: string
  outputs: {requisitions: [{requisitionNo: string, need: string, estimateEur: number, stage: string, poNo: string}]}

requisitionDecide:
  description: Approve or refuse a purchase requisition.
  effect: write
  inputs:
    requisitionNo: string
    decision: approve|refuse
    comment?: string
  outputs: {requisitionNo: string, stage: string}

tenderOpen:
  description: Invite suppliers to bid for an approved requisition.
  effect: write
  inputs:
    requisitionNo: string
    supplierCodes: string[]
    closesAt: datetime
  outputs: {tenderNo: string, invited: integer}

tenderBids:
  description: Compare the bids that suppliers made in a tender.
  effect: read
  inputs:
    tenderNo: string
    rankBy?: price|leadTime|score = price
  outputs: {bids: [{supplierCode: string, total: number, currency: string, leadDays: integer, score: number}]}

poDraft:
  description: Turn an approved requisition into a purchase order, without sending it.
  effect: write
  inputs:
    requisitionNo: string
    supplierCode: string
    incoterm?: EXW|FCA|DAP|DDP = DAP
  outputs: {poNo: string, total: number, currency: string}

poIssue:
  description: Place a drafted purchase order with its supplier.
  effect: write
  inputs:
    poNo: string
    channel?: portal|edi = portal
  outputs: {issuedAt: datetime, confirmBy: date}

poList:
  description: List the purchase orders we have placed with suppliers.
  effect: read
  inputs:
    supplierCode?: string
    status?: draft|issued|late|fulfilled|cancelled
  outputs: {orders: [{poNo: string, supplierCode: string, status: string, total: number, currency: string, promisedOn: date}]}

poDetail:
  description: Show a purchase order's lines and how much of each the supplier has delivered and billed.
  effect: read
  inputs:
    poNo: string
  outputs: {supplierCode: string, status: string, lines: [{lineNo: integer, label: string, unitPrice: number, ordered: number, delivered: number, billed: number}]}

poAmendLine:
  description: Change the quantity, price or delivery date on a purchase order line.
  effect: write
  inputs:
    poNo: string
    lineNo: integer
    quantity?: number
    unitPrice?: number (major units)
    deliverBy?: date
  outputs: {revision: integer, total: number, needsReapproval: boolean}

poAcceptService:
  description: Confirm that a supplier has performed the work on a purchase order line.
  effect: write
  inputs:
    poNo: string
    lineNo: integer
    percentComplete: integer 1..100
  outputs: {acceptanceNo: string, billable: number}

poCancel:
  description: Cancel the undelivered part of a purchase order with the supplier, for good.
  effect: destructive
  inputs:
    poNo: string
    reason: string
  outputs: {releasedAmount: number, cancellationFee: number}

spendAnalysis:
  description: Total the value of purchase orders over a date range.
  effect: read
  inputs:
    from: date
    to: date
    groupBy: supplier|category|costCenter
  outputs: {groups: [{label: string, spendEur: number, orderCount: integer, offContractPercent: number}]}
