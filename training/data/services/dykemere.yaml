stn_find:
  description: Find the water board's pumping stations by name or place.
  effect: read
  inputs: {q: string}
  outputs: {rows: [{stn: string, name: string, keeper_emp: string}]}
lvl_now: {description: Current water level at a station., effect: read, inputs: {stn: string}}
lvl_hist: {description: Past water levels at a station., effect: read, inputs: {stn: string, period: string}}
pump_ls:
  description: Pumps of a station.
  effect: read
  inputs: {stn: string}
  outputs: {rows: [{pump: string, kind: string}]}
pump_svc: {description: Schedule a pump overhaul., effect: write, inputs: {pump: string}}
pump_decom: {description: Retire a pump permanently from the register., effect: destructive, inputs: {pump: string}}
smp_order: {description: Have a water sample taken at a station., effect: write, inputs: {stn: string}}
smp_res: {description: Latest water quality results for a station., effect: read, inputs: {stn: string}}
lic_find:
  description: Find abstraction licences by holder.
  effect: read
  inputs: {holder: string}
  outputs: {rows: [{lic: string, holder: string}]}
lic_susp: {description: Suspend an abstraction licence temporarily., effect: write, inputs: {lic: string}}
lic_revoke: {description: Revoke an abstraction licence for good., effect: destructive, inputs: {lic: string}}
lic_renew: {description: Extend an abstraction licence., effect: write, inputs: {lic: string}}
mail_find:
  description: Search letters received from the public.
  effect: read
  inputs: {q: string}
  outputs: {rows: [{mail: string, sender: string}]}
mail_reply: {description: Answer a received letter., effect: write, inputs: {mail: string, text: string}}
mail_legal: {description: Refer a received letter to the legal department., effect: write, inputs: {mail: string}}
emp_find:
  description: Find employees.
  effect: read
  inputs: {q: string}
  outputs: {rows: [{emp: string, name: string}]}
emp_sick: {description: Register sick leave., effect: write, inputs: {emp: string}}
ot_ls:
  description: Overtime claims of an employee.
  effect: read
  inputs: {emp: string}
  outputs: {rows: [{ot: string, day: date, hours: number}]}
ot_ok: {description: Approve an overtime claim., effect: write, inputs: {ot: string}}
duty_who: {description: Who is on call on a date., effect: read, inputs: {day: date}}
buy_quote: {description: Ask suppliers for prices. No commitment., effect: write, inputs: {item: string}}
buy_order: {description: Place a binding order., effect: write, inputs: {item: string, qty: integer}}
agenda_add: {description: Put an item before the next board meeting., effect: write, inputs: {topic: string}}
