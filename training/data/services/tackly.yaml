list_ventures:
  description: List ventures (projects) you take part in.
  effect: read
  outputs: {ventures: [{venture_id: string, name: string}]}
start_venture:
  description: Set up a new project board.
  effect: write
  inputs: {name: string}
  outputs: {venture_id: string}
venture_progress:
  description: How far a project is, as counts of finished, open and late tacks.
  effect: read
  inputs: {venture_id: string}
  outputs: {finished: integer, open: integer, late: integer}
shelve_venture:
  description: Archive a project. Its tacks are kept but hidden.
  effect: write
  inputs: {venture_id: string}
find_tacks:
  description: Search tacks (tasks) by words, owner or due date, in all projects.
  effect: read
  inputs: {"words?": string, "owner?": string, "due_before?": date}
  outputs: {tacks: [{tack_id: string, title: string, due: date}]}
add_tack:
  description: Create a task. Without a venture it lands in your personal list.
  effect: write
  inputs: {title: string, "venture_id?": string, "due?": date}
  outputs: {tack_id: string}
finish_tack:
  description: Mark a whole task done.
  effect: write
  inputs: {tack_id: string}
redate_tack:
  description: Change a deadline.
  effect: write
  inputs: {tack_id: string, due: date}
repeat_tack:
  description: Make a task recur.
  effect: write
  inputs: {tack_id: string, every: day|week|month|year}
hand_over_tack:
  description: Make a teammate the owner.
  effect: write
  inputs: {tack_id: string, mate_id: string}
delete_tack:
  description: Delete a task.
  effect: destructive
  inputs: {tack_id: string}
list_steps:
  description: The checklist inside a task.
  effect: read
  inputs: {tack_id: string}
  outputs: {steps: [{step_id: string, text: string, done: boolean}]}
add_step:
  description: Add a checklist item to a task.
  effect: write
  inputs: {tack_id: string, text: string}
  outputs: {step_id: string}
tick_step:
  description: Check off one checklist item.
  effect: write
  inputs: {step_id: string}
remove_step:
  description: Delete a checklist item.
  effect: destructive
  inputs: {step_id: string}
find_mates:
  description: Look up teammates by name.
  effect: read
  inputs: {name: string}
  outputs: {mates: [{mate_id: string, name: string}]}
mate_workload:
  description: Planned hours against capacity for a teammate.
  effect: read
  inputs: {mate_id: string, "week?": date}
  outputs: {planned: number, capacity: number}
