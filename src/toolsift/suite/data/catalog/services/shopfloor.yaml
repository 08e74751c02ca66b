mo_list:
  description: Manufacturing orders by line, status or due date.
  effect: read
  inputs:
    line?: string
    status?: planned|released|running|paused|closed
    due_by?: date
  outputs: {orders: [{mo_no: string, part_no: string, qty: integer, line: string, status: string, due: date}]}

mo_detail:
  description: One manufacturing order with its operations and progress.
  effect: read
  inputs:
    mo_no: string
  outputs: {part_no: string, status: string, qty: integer, qty_good: integer, lot_no: string, ops: [{op_seq: integer, workcell: string, status: string}]}

mo_new:
  description: Plan a manufacturing order to build a quantity of a part.
  effect: write
  inputs:
    part_no: string
    qty: integer 1..
    due: date
    priority?: normal|rush = normal
  outputs: {mo_no: string, status: string}

mo_release:
  description: Release a planned manufacturing order to a production line.
  effect: write
  inputs:
    mo_no: string
    line: string
    start_at?: datetime
  outputs: {lot_no: string, queue_pos: integer, est_finish: datetime}

mo_pause:
  description: Pause or resume work on a manufacturing order.
  effect: write
  inputs:
    mo_no: string
    paused: boolean
    reason?: string
  outputs: {mo_no: string, status: string}

mo_split:
  description: Move part of an order's unbuilt quantity to a new manufacturing order.
  effect: write
  inputs:
    mo_no: string
    split_qty: integer 1..
    new_due?: date
  outputs: {new_mo_no: string, qty_left: integer}

mo_void:
  description: Void a manufacturing order; it cannot be reopened.
  effect: destructive
  inputs:
    mo_no: string
    reason: string
  outputs: {voided_at: datetime, wip_qty: integer}

op_confirm:
  description: Confirm pieces finished and time spent at one operation of an order.
  effect: write
  inputs:
    mo_no: string
    op_seq: integer
    qty_good: integer 0..
    run_min: integer 0.. (machine minutes)
    setup_min?: integer 0..
  outputs: {confirmation_no: string, next_op_seq: integer}

wip_scrap:
  description: Irreversibly scrap unfinished pieces on a manufacturing order.
  effect: destructive
  inputs:
    mo_no: string
    op_seq: integer
    qty: integer 1..
    cause: setup|tool_break|material|handling
  outputs: {scrap_no: string, cost_cents: integer}

line_board:
  description: Live state of every production line.
  effect: read
  inputs:
    plant?: string
  outputs: {lines: [{line: string, state: string, mo_no: string, pcs_per_hr: number}]}

line_oee:
  description: Overall equipment effectiveness of a line for a period.
  effect: read
  inputs:
    line: string
    date_from: date
    date_to: date
  outputs: {oee_pct: number, availability_pct: number, performance_pct: number, yield_pct: number}

line_load:
  description: Planned hours against capacity for a line, week by week.
  effect: read
  inputs:
    line: string
    weeks?: integer 1..26 = 4
  outputs: {weeks: [{week_of: date, planned_hrs: number, capacity_hrs: number}]}

takt_set:
  description: Set a line's target time per piece.
  effect: write
  inputs:
    line: string
    takt_sec: number 1..
  outputs: {line: string, pcs_per_shift: integer}

downtime_log:
  description: Log a production line stoppage.
  effect: write
  inputs:
    line: string
    stopped_at: datetime
    duration_min: integer 1..
    cause: breakdown|changeover|starved|blocked|no_crew
  outputs: {stop_no: string, pcs_lost: integer}

downtime_pareto:
  description: Minutes a line lost to each cause of stoppage, worst first.
  effect: read
  inputs:
    line: string
    last_days?: integer 1..90 = 7
  outputs: {causes: [{cause: string, stops: integer, minutes: integer}]}

andon_raise:
  description: Light the andon at a workcell to call for help on the line.
  effect: write
  inputs:
    workcell: string
    need: supervisor|material|setter
    stop_line?: boolean = false
  outputs: {andon_no: string, raised_at: datetime}

andon_clear:
  description: Clear an andon call.
  effect: write
  inputs:
    andon_no: string
  outputs: {open_sec: integer}

routing_get:
  description: Operation sequence and standard times for making a part.
  effect: read
  inputs:
    part_no: string
  outputs: {ops: [{op_seq: integer, workcell: string, instruction: string, setup_min: integer, cycle_sec: number}]}

serial_trace:
  description: Build history of a serialised unit, with the component lots that went into it.
  effect: read
  inputs:
    serial_no: string
  outputs: {mo_no: string, line: string, built_at: datetime, components: [{part_no: string, lot_no: string}]}

handover_get:
  description: Output and open problems that a line's crew handed over at the end of a shift.
  effect: read
  inputs:
    line: string
    day: date
    shift: early|late|night
  outputs: {qty_good: integer, qty_scrap: integer, remarks: string, open_andons: [{andon_no: string, workcell: string}]}
