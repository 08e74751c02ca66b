capTable:
  description: Show who owns the company's shares on a date, optionally counting unexercised options.
  effect: read
  inputs:
    asOf?: date
    fullyDiluted?: boolean = true
  outputs: {holdings: [{holderRef: string, shareClass: string, shares: integer, ownershipBps: integer}], totalShares: integer}

optionPools:
  description: List the share option plans and how many options each has left to grant.
  effect: read
  inputs: {}
  outputs: {pools: [{poolRef: string, name: string, reserved: integer, available: integer}]}

holderGrants:
  description: List the share option grants made to one holder.
  effect: read
  inputs:
    holderRef: string
    status?: offered|active|exercised|cancelled
  outputs: {grants: [{grantRef: string, options: integer, strikeCents: integer, status: string}]}

grantOptions:
  description: Offer share options from a pool, struck at the current fair value.
  effect: write
  inputs:
    poolRef: string
    holderRef: string
    options: integer 1..
    vestingMonths?: integer = 48
    cliffMonths?: integer = 12
  outputs: {grantRef: string, strikeCents: integer, acceptBy: date}

vestingPosition:
  description: Show how much of an option grant has vested by a date and when the next tranche falls.
  effect: read
  inputs:
    grantRef: string
    asOf?: date
  outputs: {vested: integer, unvested: integer, exercised: integer, nextVestDate: date}

accelerateVesting:
  description: Vest part of a grant ahead of schedule under a board resolution.
  effect: write
  inputs:
    grantRef: string
    percentOfUnvested: number 0..100
    resolutionNo: string
  outputs: {newlyVested: integer, unvested: integer}

exerciseQuote:
  description: Calculate the cost and estimated tax of exercising options, without exercising them.
  effect: read
  inputs:
    grantRef: string
    options: integer 1..
  outputs: {costCents: integer, taxableGainCents: integer, estimatedTaxCents: integer}

exerciseOptions:
  description: Irrevocably convert vested options into shares.
  effect: destructive
  inputs:
    grantRef: string
    options: integer 1..
    settlement: cash|net
  outputs: {certificateNo: string, sharesIssued: integer, dueCents: integer}

extendExerciseWindow:
  description: Give a departed holder longer to exercise vested options.
  effect: write
  inputs:
    grantRef: string
    newDeadline: date
  outputs: {previousDeadline: date, taxStatusChanged: boolean}

cancelGrant:
  description: Cancel a grant's unexercised options for good and return them to the pool.
  effect: destructive
  inputs:
    grantRef: string
    reason: leaver|declined|issuedInError
  outputs: {returnedToPool: integer, poolRef: string}

recordValuation:
  description: Record an independent appraisal of the company's shares, which sets the strike price of later grants.
  effect: write
  inputs:
    perShareCents: integer 1..
    valuedOn: date
    appraiser: string
  outputs: {valuationRef: string, validUntil: date}

modelDilution:
  description: Show how a proposed funding round would dilute each share class.
  effect: read
  inputs:
    raiseCents: integer 1..
    preMoneyCents: integer 1..
    poolTopUpBps?: integer 0..10000 = 0
  outputs: {newShares: integer, classes: [{shareClass: string, beforeBps: integer, afterBps: integer}]}
