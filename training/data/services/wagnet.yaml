trn_find:
  description: Find freight trains by origin, destination or day.
  effect: read
  inputs: {q: string}
  outputs: {rows: [{trn: string, route: string, dep: datetime}]}
trn_pos:
  description: Live position and delay of a train.
  effect: read
  inputs: {trn: string}
trn_retime:
  description: New departure time.
  effect: write
  inputs: {trn: string, dep: datetime}
trn_cxl:
  description: Cancel train and give up its path.
  effect: destructive
  inputs: {trn: string}
trn_consist:
  description: Wagons in a train, in order.
  effect: read
  inputs: {trn: string}
  outputs: {rows: [{wgn: string, pos: integer, load: string}]}
brk_calc:
  description: Brake sheet for a train.
  effect: read
  inputs: {trn: string}
wgn_find:
  description: Find wagons by type, load, customer or siding.
  effect: read
  inputs: {q: string}
  outputs: {rows: [{wgn: string, type: string, siding: string}]}
wgn_info:
  description: Tare, load limit, keeper and current train.
  effect: read
  inputs: {wgn: string}
  outputs: {tare_t: number, limit_t: number, keeper: string, trn: string}
wgn_att:
  description: Attach wagon to train.
  effect: write
  inputs: {wgn: string, trn: string}
wgn_det:
  description: Detach wagon from its train.
  effect: write
  inputs: {wgn: string}
wgn_wash:
  description: Order interior cleaning.
  effect: write
  inputs: {wgn: string}
dfct_ls:
  description: Open defects on a wagon.
  effect: read
  inputs: {wgn: string}
  outputs: {rows: [{dfct: string, text: string}]}
dfct_add:
  description: Report defect.
  effect: write
  inputs: {wgn: string, text: string}
  outputs: {dfct: string}
dfct_cls:
  description: Close defect as repaired.
  effect: write
  inputs: {dfct: string}
dfct_mob:
  description: Dispatch the mobile repair crew to a defect.
  effect: write
  inputs: {dfct: string}
dmrg_get:
  description: Demurrage charges accrued by a wagon.
  effect: read
  inputs: {wgn: string}
