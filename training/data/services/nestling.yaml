children_search:
  description: Find enrolled children by name or group.
  effect: read
  inputs: {q: string}
  outputs: {children: [{child_id: string, name: string, group: string}]}
children_profile:
  description: A child's allergies, medical notes and parents' phone numbers.
  effect: read
  inputs: {child_id: string}
  outputs: {allergies: "string[]", phones: "string[]"}
children_enroll:
  description: Give a new child a place.
  effect: write
  inputs: {name: string, "start?": date}
children_unenroll:
  description: End a child's place for good.
  effect: destructive
  inputs: {child_id: string, "last_day?": date}
children_change_group:
  description: Move a child to another group.
  effect: write
  inputs: {child_id: string, group_id: string}
groups_list:
  description: Groups with their staff and free places.
  effect: read
  outputs: {groups: [{group_id: string, name: string, free: integer}]}
groups_announce:
  description: Message all parents of a group.
  effect: write
  inputs: {group_id: string, text: string}
attendance_check_in:
  description: Mark a child as arrived.
  effect: write
  inputs: {child_id: string}
attendance_check_out:
  description: Mark a child as gone home.
  effect: write
  inputs: {child_id: string}
attendance_report_absence:
  description: Say that a child will not come on certain days.
  effect: write
  inputs: {child_id: string, from: date, "to?": date}
pickups_list:
  description: Adults allowed to collect a child.
  effect: read
  inputs: {child_id: string}
  outputs: {people: [{pickup_id: string, name: string, relation: string}]}
pickups_authorize:
  description: Allow another adult to collect a child.
  effect: write
  inputs: {child_id: string, name: string}
pickups_revoke:
  description: Take away an adult's permission to collect.
  effect: destructive
  inputs: {pickup_id: string}
diary_read:
  description: Meals, naps and nappies logged for a child on a day.
  effect: read
  inputs: {child_id: string, "day?": date}
  outputs: {entries: [{entry_id: string, kind: string, text: string}]}
diary_add:
  description: Log a routine meal, nap, nappy or activity.
  effect: write
  inputs: {child_id: string, text: string}
diary_correct:
  description: Fix an existing diary entry.
  effect: write
  inputs: {entry_id: string, text: string}
incidents_file:
  description: File a formal injury or accident report. Parents are asked to sign it.
  effect: write
  inputs: {child_id: string, text: string}
