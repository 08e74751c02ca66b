machineFind:
  description: Find factory machines and plant utilities in the maintenance register.
  effect: read
  inputs:
    term: string
    hall?: string
  outputs: {machines: [{machineTag: string, name: string, hall: string, criticality: string, running: boolean}]}

machineHistory:
  description: Past repairs and reliability figures of a factory machine.
  effect: read
  inputs:
    machineTag: string
    months?: integer 1..60 = 12
  outputs: {mtbfHours: number, mttrHours: number, repairs: [{woKey: string, finishedOn: date, fix: string, costCents: integer}]}

machineLockout:
  description: Record a factory machine as isolated and padlocked for repair.
  effect: write
  inputs:
    machineTag: string
    energy: electrical|hydraulic|pneumatic|steam|all
    padlock: string
  outputs: {lockoutKey: string, lockedAt: datetime}

machineRestore:
  description: Lift a lockout and hand the machine back to production.
  effect: write
  inputs:
    lockoutKey: string
    guardsChecked: boolean
  outputs: {machineTag: string, locksRemaining: integer}

machineDecommission:
  description: Permanently retire a factory machine and end its maintenance plans.
  effect: destructive
  inputs:
    machineTag: string
    reason?: string
  outputs: {plansEnded: integer, orphanedSpares: "string[]"}

meterPost:
  description: Post a reading from a machine's running meter or condition sensor.
  effect: write
  inputs:
    machineTag: string
    meter: runHours|cycles|vibrationMmS|bearingCelsius
    value: number
  outputs: {overThreshold: boolean, triggeredWoKey: string}

workOrderSearch:
  description: Search plant maintenance work orders.
  effect: read
  inputs:
    machineTag?: string
    state?: open|awaitingSpares|done
    crew?: string
  outputs: {workOrders: [{woKey: string, machineTag: string, fault: string, urgency: string, state: string, crew: string}]}

workOrderOpen:
  description: Open a repair work order for a faulty factory machine.
  effect: write
  inputs:
    machineTag: string
    fault: string
    urgency: lineDown|today|thisWeek|nextShutdown
  outputs: {woKey: string, respondBy: datetime}

workOrderAssign:
  description: Give a maintenance work order to a trade crew.
  effect: write
  inputs:
    woKey: string
    crew: mechanical|electrical|controls|contractor
    plannedStart?: datetime
  outputs: {woKey: string, crewBacklogHours: number}

workOrderFinish:
  description: Sign off a maintenance work order with the fix and labour time.
  effect: write
  inputs:
    woKey: string
    fix: string
    labourMinutes: integer 1..
  outputs: {costCents: integer, finishedAt: datetime}

workOrderDelete:
  description: Delete a maintenance work order raised in error, with no way back.
  effect: destructive
  inputs:
    woKey: string
  outputs: {woKey: string, sparesFreed: integer}

planCreate:
  description: Set up recurring preventive maintenance for a factory machine.
  effect: write
  inputs:
    machineTag: string
    job: string
    every: integer 1..
    unit: days|runHours|cycles
  outputs: {planKey: string, nextDue: date}

planDueList:
  description: Preventive plant maintenance that is overdue or coming up.
  effect: read
  inputs:
    horizonDays?: integer = 14
  outputs: {plans: [{planKey: string, machineTag: string, job: string, nextDue: date, overdue: boolean}]}

planDefer:
  description: Put off the next round of a preventive maintenance plan.
  effect: write
  inputs:
    planKey: string
    days: integer 1..90
    justification: string
  outputs: {nextDue: date, timesDeferred: integer}

spareFitList:
  description: List the spare parts that fit a given factory machine.
  effect: read
  inputs:
    machineTag: string
  outputs: {spares: [{spareKey: string, name: string, position: string, critical: boolean}]}

spareLevel:
  description: How many of a machine spare the maintenance crib holds, apart from warehouse stock.
  effect: read
  inputs:
    spareKey: string
  outputs: {inCrib: integer, earmarked: integer, drawer: string, minimum: integer, leadDays: integer}

spareDraw:
  description: Draw machine spares from the maintenance crib against a work order.
  effect: write
  inputs:
    spareKey: string
    woKey: string
    count: integer 1..
  outputs: {inCrib: integer, chargedCents: integer}

spareSetMinimum:
  description: Set how many of a machine spare the maintenance crib must always keep.
  effect: write
  inputs:
    spareKey: string
    minimum: integer 0..
  outputs: {spareKey: string, shortBy: integer}

lubeRoute:
  description: The greasing and oiling round for a factory hall, in walking order.
  effect: read
  inputs:
    hall: string
  outputs: {points: [{machineTag: string, point: string, lubricant: string, doseGrams: number}]}

shutdownList:
  description: Planned plant shutdowns and the maintenance hours booked into each.
  effect: read
  outputs: {shutdowns: [{hall: string, starts: datetime, ends: datetime, bookedHours: number}]}
