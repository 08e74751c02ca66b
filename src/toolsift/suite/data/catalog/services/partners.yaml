resellerList:
  description: List the resellers in the channel programme by territory or tier.
  effect: read
  inputs:
    territory?: emea|americas|apac
    tier?: registered|select|premier
  outputs: {resellers: [{resellerRef: string, firm: string, territory: string, tier: string, suspended: boolean}]}

resellerGet:
  description: Get a reseller's programme standing, margin and progress against quota.
  effect: read
  inputs:
    resellerRef: string
  outputs: {firm: string, tier: string, marginBps: integer, quotaCents: integer, soldCents: integer, agreementEnds: date}

resellerEnrol:
  description: Admit a firm to the channel programme as a reseller.
  effect: write
  inputs:
    firm: string
    territory: emea|americas|apac
    portalAdminEmail: string
  outputs: {resellerRef: string, tier: string}

resellerSetTier:
  description: Move a reseller to another programme tier.
  effect: write
  inputs:
    resellerRef: string
    tier: registered|select|premier
    marginBps?: integer 0..5000 (overrides the tier's margin)
  outputs: {tier: string, marginBps: integer}

resellerSuspend:
  description: Bar a reseller from registering deals until a given day, keeping its history.
  effect: write
  inputs:
    resellerRef: string
    until: date
    reason?: string
  outputs: {suspended: boolean, until: date}

resellerTerminate:
  description: End a reseller's agreement for good and release all of its registered deals.
  effect: destructive
  inputs:
    resellerRef: string
    cause: breach|inactivity|mutual
  outputs: {terminatedOn: date, registrationsReleased: integer}

dealRegList:
  description: List the deal registrations that resellers have filed to protect their own prospects.
  effect: read
  inputs:
    resellerRef?: string
    status?: submitted|granted|refused|lapsed
  outputs: {registrations: [{regRef: string, resellerRef: string, prospectDomain: string, estimateCents: integer, status: string, protectedUntil: date}]}

dealRegCheck:
  description: Check whether any reseller holds exclusive rights to a prospect.
  effect: read
  inputs:
    prospectDomain: string
  outputs: {protected: boolean, regRef: string, resellerRef: string, protectedUntil: date}

dealRegFile:
  description: File a deal registration on a reseller's behalf.
  effect: write
  inputs:
    resellerRef: string
    prospectDomain: string
    estimateCents: integer
  outputs: {regRef: string, status: string}

dealRegDecide:
  description: Grant or refuse the exclusivity that a reseller's deal registration asks for.
  effect: write
  inputs:
    regRef: string
    decision: grant|refuse
    protectionDays?: integer 30..180 = 90
  outputs: {status: string, protectedUntil: date}

dealRegUpdate:
  description: Change the estimate or the end of protection on a reseller's deal registration.
  effect: write
  inputs:
    regRef: string
    estimateCents?: integer
    protectedUntil?: date
  outputs: {regRef: string, estimateCents: integer, protectedUntil: date}

dealRegRevoke:
  description: Revoke a reseller's deal registration so that it cannot be reinstated.
  effect: destructive
  inputs:
    regRef: string
    reason: string
  outputs: {regRef: string, revokedAt: datetime}

portalNoteList:
  description: Read the notes exchanged with a reseller in the partner portal.
  effect: read
  inputs:
    resellerRef: string
    regRef?: string
  outputs: {notes: [{noteRef: string, body: string, byReseller: boolean, postedAt: datetime}]}

portalNoteAdd:
  description: Add a note to a reseller's partner portal page, where its staff can read it.
  effect: write
  inputs:
    resellerRef: string
    body: string
    regRef?: string (registration it concerns)
  outputs: {noteRef: string, postedAt: datetime}

rebateStatement:
  description: Show the volume rebate that a reseller has earned in a quarter.
  effect: read
  inputs:
    resellerRef: string
    year: integer
    quarter: integer 1..4
  outputs: {qualifyingCents: integer, rateBps: integer, rebateCents: integer, settled: boolean}

coopFundBalance:
  description: Show what is left of a reseller's joint marketing fund.
  effect: read
  inputs:
    resellerRef: string
  outputs: {availableCents: integer, expiresOn: date, requests: [{requestRef: string, activity: string, askedCents: integer, status: string}]}

coopFundApprove:
  description: Approve a reseller's request for joint marketing money, in full or in part.
  effect: write
  inputs:
    requestRef: string
    approvedCents?: integer
  outputs: {requestRef: string, approvedCents: integer, availableCents: integer}

priceBookGet:
  description: Get the wholesale prices that resellers of a tier pay.
  effect: read
  inputs:
    tier: registered|select|premier
    currency?: EUR|USD|GBP|JPY = EUR
  outputs: {validFrom: date, prices: [{product: string, listPrice: number, resellerPrice: number}]}
