SearchShades:
  description: Search the dyehouse's colour recipes by shade name or customer.
  effect: read
  inputs: {term: string}
  outputs: {shades: [{shade_no: string, name: string, customer: string}]}
ShowRecipe:
  description: Dyestuffs, auxiliaries and bath temperature of a shade.
  effect: read
  inputs: {shade_no: string}
AdjustRecipe:
  description: Change a shade's formula for all future lots.
  effect: write
  inputs: {shade_no: string, change: string}
RequestLabDip:
  description: Have a small sample swatch dyed in a shade before any production.
  effect: write
  inputs: {shade_no: string, "fabric?": string}
ArchiveShade:
  description: Withdraw a shade from the range permanently.
  effect: destructive
  inputs: {shade_no: string}
SearchLots:
  description: Search production lots by customer, fabric or date.
  effect: read
  inputs: {term: string}
  outputs: {lots: [{lot_no: string, fabric: string, customer: string}]}
ShowLot:
  description: Stage, expected finish and shade of a lot.
  effect: read
  inputs: {lot_no: string}
  outputs: {stage: string, ready: datetime, shade_no: string}
ScheduleLot:
  description: Plan bulk dyeing of fabric in a shade.
  effect: write
  inputs: {shade_no: string, kg: number}
  outputs: {lot_no: string}
RedyeLot:
  description: Put an off-shade lot through the bath again. The recipe is not changed.
  effect: write
  inputs: {lot_no: string}
CancelLot:
  description: Remove a lot from the plan before dyeing starts.
  effect: destructive
  inputs: {lot_no: string}
OrderFastnessTest:
  description: Test a lot for colour fastness to washing, light or rubbing.
  effect: write
  inputs: {lot_no: string, kind: wash|light|rub}
ListRolls:
  description: The finished rolls of a lot.
  effect: read
  inputs: {lot_no: string}
  outputs: {rolls: [{roll_no: string, position: integer, metres: number}]}
ShowRoll:
  description: Length, width, grade and lot of one roll.
  effect: read
  inputs: {roll_no: string}
  outputs: {metres: number, width_cm: number, grade: string, lot_no: string}
DowngradeRoll:
  description: Mark a roll as second quality.
  effect: write
  inputs: {roll_no: string, "fault?": string}
CutRoll:
  description: Cut a length off a roll.
  effect: write
  inputs: {roll_no: string, metres: number}
DispatchRoll:
  description: Send a roll to the customer.
  effect: write
  inputs: {roll_no: string}
