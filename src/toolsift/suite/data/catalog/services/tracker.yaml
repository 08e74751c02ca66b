list_boards:
  description: List the engineering teams' boards and their components.
  effect: read
  outputs: {boards: [{board: string, name: string, components: "string[]", active_sprint_ref: string}]}

search_issues:
  description: Search engineering bugs and stories by words in the title.
  effect: read
  inputs:
    text: string
    board?: string
    state?: backlog|in_progress|in_review|done
  outputs: {issues: [{issue_ref: string, title: string, kind: string, state: string, developer_login: string}]}

get_issue:
  description: Read an engineering issue with its reproduction steps, links and developer discussion.
  effect: read
  inputs:
    issue_ref: string
  outputs: {title: string, kind: string, state: string, severity: string, repro_steps: string, points: integer, developer_login: string, sprint_ref: string, links: [{relation: string, issue_ref: string}], comments: [{login: string, markdown: string, at: datetime}]}

file_bug:
  description: File a software defect on an engineering board.
  effect: write
  inputs:
    board: string
    title: string
    repro_steps: string
    severity?: minor|major|blocker = minor
  outputs: {issue_ref: string, url: string}

create_story:
  description: Add a user story to an engineering backlog.
  effect: write
  inputs:
    board: string
    title: string
    acceptance_criteria?: string
    epic_ref?: string
  outputs: {issue_ref: string, backlog_rank: integer}

triage_bug:
  description: Set a software bug's severity and, optionally, the component at fault.
  effect: write
  inputs:
    issue_ref: string
    severity: minor|major|blocker
    component?: string
  outputs: {issue_ref: string, severity: string, fix_due: date}

assign_issue:
  description: Assign an engineering bug or story to a developer.
  effect: write
  inputs:
    issue_ref: string
    developer_login: string
  outputs: {issue_ref: string, developer_login: string}

transition_issue:
  description: Move an engineering issue to another column of its board.
  effect: write
  inputs:
    issue_ref: string
    state: backlog|in_progress|in_review|done
    resolution?: fixed|wont_fix|cannot_reproduce
  outputs: {issue_ref: string, state: string, previous_state: string}

comment_on_issue:
  description: Add to the developers' discussion on an engineering bug or story.
  effect: write
  inputs:
    issue_ref: string
    markdown: string
  outputs: {comment_ref: string, watchers_notified: integer}

link_issues:
  description: Record that one engineering issue blocks, duplicates or relates to another.
  effect: write
  inputs:
    issue_ref: string
    relation: blocks|duplicates|relates_to
    other_ref: string
  outputs: {link_ref: string}

estimate_story:
  description: Size a story in points.
  effect: write
  inputs:
    issue_ref: string
    points: integer 0..21
  outputs: {points: integer, sprint_total_points: integer}

delete_issue:
  description: Permanently delete an engineering bug or story and its history.
  effect: destructive
  inputs:
    issue_ref: string
  outputs: {issue_ref: string, links_removed: integer}

get_backlog:
  description: List a board's unscheduled issues in rank order.
  effect: read
  inputs:
    board: string
    unestimated_only?: boolean = false
  outputs: {issues: [{issue_ref: string, title: string, backlog_rank: integer, points: integer}]}

list_epics:
  description: List a board's epics and how much of each is done.
  effect: read
  inputs:
    board: string
  outputs: {epics: [{epic_ref: string, title: string, done_points: integer, total_points: integer}]}

list_sprints:
  description: List a board's sprints with the points committed and delivered.
  effect: read
  inputs:
    board: string
    phase?: planned|active|completed
  outputs: {sprints: [{sprint_ref: string, goal: string, starts_on: date, ends_on: date, committed_points: integer, delivered_points: integer}]}

plan_sprint:
  description: Create an upcoming sprint on a board.
  effect: write
  inputs:
    board: string
    starts_on: date
    weeks?: integer 1..4 = 2
    goal?: string
  outputs: {sprint_ref: string, ends_on: date}

add_to_sprint:
  description: Pull backlog issues into a sprint.
  effect: write
  inputs:
    sprint_ref: string
    issue_refs: string[]
  outputs: {committed_points: integer, over_capacity: boolean}

complete_sprint:
  description: End the active sprint and carry over its unfinished issues.
  effect: write
  inputs:
    sprint_ref: string
    carry_to?: backlog|next_sprint = next_sprint
  outputs: {delivered_points: integer, carried_refs: "string[]"}

delete_sprint:
  description: Delete a sprint and its reports for good, returning its issues to the backlog.
  effect: destructive
  inputs:
    sprint_ref: string
  outputs: {sprint_ref: string, returned_refs: "string[]"}

get_burndown:
  description: Get the work remaining on each day of a sprint.
  effect: read
  inputs:
    sprint_ref: string
    unit?: points|issues = points
  outputs: {days: [{day: date, remaining: integer, ideal: number}], scope_added: integer}

get_cycle_time:
  description: Report how long a board's issues take from started to done.
  effect: read
  inputs:
    board: string
    since: date
    kind?: bug|story
  outputs: {issue_count: integer, median_hours: number, p90_hours: number}

get_version_readiness:
  description: Show which bugs still block a software version from being released.
  effect: read
  inputs:
    board: string
    version: string
  outputs: {ready: boolean, fixed_count: integer, blockers: [{issue_ref: string, title: string, developer_login: string}]}
