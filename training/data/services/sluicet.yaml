flw_find:
  description: Search data pipelines (flows) that copy tables into the warehouse.
  effect: read
  inputs: {q: string}
  outputs: {flows: [{flw: string (id), name: string}]}
flw_go:
  description: Run a flow now, new data only.
  effect: write
  inputs: {flw: string (id)}
  outputs: {run: string (id)}
flw_bkfl:
  description: Backfill a past date range.
  effect: write
  inputs: {flw: string (id), from: date, to: date}
flw_sched:
  description: Change when a flow runs.
  effect: write
  inputs: {flw: string (id), cron: string}
flw_hold:
  description: Pause scheduled runs.
  effect: write
  inputs: {flw: string (id)}
flw_del:
  description: Delete a flow.
  effect: destructive
  inputs: {flw: string (id)}
flw_deps:
  description: Downstream tables and reports that depend on a flow.
  effect: read
  inputs: {flw: string (id)}
  outputs: {downstream: "string[]"}
run_ls:
  description: Run history of a flow.
  effect: read
  inputs: {flw: string (id)}
  outputs: {runs: [{run: string (id), at: datetime, state: string}]}
run_log:
  description: Messages and errors of a run.
  effect: read
  inputs: {run: string (id)}
  outputs: {text: string}
run_rej:
  description: Rows that a run rejected in quality checks.
  effect: read
  inputs: {run: string (id)}
  outputs: {rows: "string[]"}
run_stop:
  description: Abort a run.
  effect: write
  inputs: {run: string (id)}
src_ls:
  description: Connected source systems.
  effect: read
  outputs: {sources: [{src: string (id), name: string}]}
src_ping:
  description: Test a source connection.
  effect: read
  inputs: {src: string (id)}
  outputs: {ok: boolean}
fld_ls:
  description: Fields a source delivers.
  effect: read
  inputs: {src: string (id)}
  outputs: {fields: [{fld: string (id), name: string, type: string}]}
fld_mask:
  description: Keep copying a field, but hashed.
  effect: write
  inputs: {fld: string (id)}
fld_skip:
  description: Stop copying a field at all.
  effect: write
  inputs: {fld: string (id)}
