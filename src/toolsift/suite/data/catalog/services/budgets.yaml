plans:
  description: Budget versions for a fiscal year.
  effect: read
  inputs:
    fy: integer
  outputs: {plans: [{plan: string, label: string, state: string, total: integer}]}

envelopes:
  description: Spending envelopes in a budget plan.
  effect: read
  inputs:
    plan: string
    cost_center?: string
  outputs: {envelopes: [{envelope: string, label: string, cost_center: string, amount: integer}]}

new_envelope:
  description: Allocate budget to a cost center for one purpose.
  effect: write
  inputs:
    plan: string
    cost_center: string
    label: string
    amount: integer 0.. (whole euros)
    type?: opex|capex = opex
  outputs: {envelope: string, unallocated: integer}

headroom:
  description: Budget left in an envelope after actuals and commitments.
  effect: read
  inputs:
    envelope: string
  outputs: {amount: integer, spent: integer, committed: integer, left: integer}

variance:
  description: Budget against actuals, by cost center.
  effect: read
  inputs:
    plan: string
    span: Q1|Q2|Q3|Q4|ytd
    overspent_only?: boolean = false
  outputs: {rows: [{cost_center: string, budget: integer, actual: integer, variance_pct: number}]}

reallocate:
  description: Shift budget from one envelope to another.
  effect: write
  inputs:
    source: string
    target: string
    amount: integer 1.. (whole euros)
  outputs: {move: string, source_left: integer, target_left: integer}

rephase:
  description: Change how an envelope is spread across the year.
  effect: write
  inputs:
    envelope: string
    curve: even|front_loaded|back_loaded|as_last_year
  outputs: {months: [{month: integer, amount: integer}]}

ask_topup:
  description: Ask finance to enlarge a budget envelope.
  effect: write
  inputs:
    envelope: string
    extra: integer 1.. (whole euros)
    business_case: string
  outputs: {topup: string, state: string}

topup_queue:
  description: Budget increases awaiting a decision.
  effect: read
  inputs: {}
  outputs: {topups: [{topup: string, envelope: string, extra: integer, business_case: string}]}

rule_on_topup:
  description: Grant or refuse a budget increase.
  effect: write
  inputs:
    topup: string
    ruling: grant|refuse|defer
    remark?: string
  outputs: {state: string, new_amount: integer}

fork_plan:
  description: Copy a budget plan as a what-if scenario.
  effect: write
  inputs:
    plan: string
    label: string
    uplift_pct?: number -100..100 = 0
  outputs: {plan: string, total: integer}

adopt_plan:
  description: Make a plan the year's official budget.
  effect: write
  inputs:
    plan: string
  outputs: {plan: string, replaces: string}

outturn:
  description: Projected year-end spend of a cost center.
  effect: read
  inputs:
    cost_center: string
    method?: run_rate|remaining_budget = run_rate
  outputs: {projected: integer, budget: integer, runs_out_on: date}

drop_plan:
  description: Delete a budget scenario and its envelopes for good.
  effect: destructive
  inputs:
    plan: string
  outputs: {envelopes_deleted: integer}
