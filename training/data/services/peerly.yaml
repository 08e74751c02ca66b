ms_find:
  description: Find manuscripts by title, author or topic; gives ids.
  effect: read
  inputs: {q: string}
ms_stat:
  description: Stage and timeline of one manuscript.
  effect: read
  inputs: {ms: string}
ms_new:
  description: Submit a new paper.
  effect: write
  inputs: {title: string, file: string}
ms_rev_up:
  description: Upload a revised version.
  effect: write
  inputs: {ms: string, file: string}
ms_wdraw:
  description: Withdraw on the authors' behalf.
  effect: destructive
  inputs: {ms: string}
ms_simchk:
  description: Run text similarity check.
  effect: write
  inputs: {ms: string}
ref_find:
  description: Search the referee pool by name or expertise; gives ids.
  effect: read
  inputs: {q: string}
ref_inv:
  description: Invite a referee to a manuscript.
  effect: write
  inputs: {ms: string, ref: string}
asg_ls:
  description: Review assignments of a manuscript with id, referee and due date.
  effect: read
  inputs: {ms: string}
asg_nudge:
  description: Remind the referee.
  effect: write
  inputs: {asg: string}
asg_ext:
  description: Extend review deadline.
  effect: write
  inputs: {asg: string, due: date}
asg_rm:
  description: Unassign the referee.
  effect: destructive
  inputs: {asg: string}
asg_rpt:
  description: Read the referee's report.
  effect: read
  inputs: {asg: string}
dec_send:
  description: Send the editorial decision to the authors.
  effect: write
  inputs: {ms: string, verdict: accept|minor|major|reject}
dec_draft:
  description: Save a decision letter unsent.
  effect: write
  inputs: {ms: string, verdict: accept|minor|major|reject}
iss_ls:
  description: Upcoming journal issues with ids and themes.
  effect: read
iss_put:
  description: Schedule an accepted paper in an issue.
  effect: write
  inputs: {iss: string, ms: string}
