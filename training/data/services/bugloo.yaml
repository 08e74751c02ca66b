iss_q:
  description: Query issues.
  effect: read
  inputs: {"text?": string, "owner?": string, "state?": string}
  outputs: {rows: [{key: string, title: string, state: string}]}
iss_get:
  description: Full issue details.
  effect: read
  inputs: {key: string}
  outputs: {title: string, body: string, state: string, owner_uid: string}
iss_new:
  description: File a bug or story.
  effect: write
  inputs: {title: string, "body?": string}
  outputs: {key: string}
iss_state:
  description: Change workflow state.
  effect: write
  inputs: {key: string, state: open|doing|review|done|wontfix}
iss_prio:
  description: Set issue priority.
  effect: write
  inputs: {key: string, prio: low|normal|high|urgent}
iss_asgn:
  description: Assign to user.
  effect: write
  inputs: {key: string, uid: string}
iss_link:
  description: Relate two issues.
  effect: write
  inputs: {key: string, other: string, rel: blocks|duplicates|relates}
iss_rm:
  description: Delete issue permanently.
  effect: destructive
  inputs: {key: string}
cmt_add:
  description: Comment on issue.
  effect: write
  inputs: {key: string, text: string}
wl_add:
  description: Log time worked.
  effect: write
  inputs: {key: string, mins: integer, "day?": date}
  outputs: {wid: string}
wl_ls:
  description: Worklogs of an issue.
  effect: read
  inputs: {key: string}
  outputs: {rows: [{wid: string, who: string, mins: integer, day: date}]}
wl_fix:
  description: Correct a worklog.
  effect: write
  inputs: {wid: string, mins: integer}
spr_ls:
  description: List sprints with dates.
  effect: read
  outputs: {rows: [{sid: string, name: string, active: boolean, ends: date}]}
spr_put:
  description: Plan issue into sprint.
  effect: write
  inputs: {sid: string, key: string}
spr_end:
  description: Complete a sprint.
  effect: write
  inputs: {sid: string}
spr_burn:
  description: Sprint burndown figures.
  effect: read
  inputs: {sid: string}
  outputs: {done_pts: integer, left_pts: integer}
usr_q:
  description: Find users.
  effect: read
  inputs: {name: string}
  outputs: {rows: [{uid: string, name: string, team: string}]}
