occ: {description: Free spaces per level., effect: read, inputs: {"lvl?": string}}
rates: {description: Show the tariff., effect: read}
sess_find: {description: Find parking sessions by plate or car description., effect: read, inputs: {q: string}}
sess_get: {description: "Entry time, bay and amount due of a session.", effect: read, inputs: {sid: string}}
sess_pay: {description: Pay for session., effect: write, inputs: {sid: string}}
sess_ext: {description: Extend prepaid time., effect: write, inputs: {sid: string, mins: integer}}
sess_comp: {description: Waive the parking fee., effect: write, inputs: {sid: string}}
pass_find: {description: Monthly passes by holder., effect: read, inputs: {holder: string}}
pass_new: {description: Issue monthly pass., effect: write, inputs: {holder: string, plate: string}}
pass_susp: {description: Freeze a pass until a date., effect: write, inputs: {pid: string, until: date}}
pass_term: {description: Terminate a pass., effect: destructive, inputs: {pid: string}}
veh_ls: {description: Vehicles on a pass., effect: read, inputs: {pid: string}}
veh_add: {description: Add vehicle to pass., effect: write, inputs: {pid: string, plate: string}}
veh_rm: {description: Remove one vehicle from its pass., effect: destructive, inputs: {vid: string (id from veh_ls)}}
gate_ls: {description: Barriers and their state., effect: read}
gate_open: {description: Raise a barrier once., effect: write, inputs: {gid: string}}
gate_oos: {description: Put a barrier's lane out of service., effect: write, inputs: {gid: string, "why?": string}}
