search-scouts:
  description: Find children in the scout group. Gives the ids of their guardian and patrol.
  effect: read
  inputs: {name: string}
  outputs: {scouts: [{scoutId: string, name: string, guardianId: string, patrolId: string}]}
get-guardian:
  description: Phone number and address of a guardian.
  effect: read
  inputs: {guardianId: string}
get-health-card:
  description: Allergies and medication of a child.
  effect: read
  inputs: {scoutId: string}
move-to-patrol:
  description: Put a child in another patrol.
  effect: write
  inputs: {scoutId: string, patrolName: string}
award-badge:
  description: Record an earned badge.
  effect: write
  inputs: {scoutId: string, badge: string}
forget-scout:
  description: Erase a child's record permanently.
  effect: destructive
  inputs: {scoutId: string}
text-guardian:
  description: SMS to one guardian.
  effect: write
  inputs: {guardianId: string, text: string}
email-camp-families:
  description: Email all families signed up for a camp.
  effect: write
  inputs: {campId: string, text: string}
search-camps:
  description: Find camps and hikes.
  effect: read
  inputs: {q: string}
  outputs: {camps: [{campId: string, title: string, start: date, albumId: string}]}
copy-camp:
  description: Set up a new camp from an earlier one.
  effect: write
  inputs: {campId: string, start: date}
call-off-camp:
  description: Cancel a camp for everyone.
  effect: destructive
  inputs: {campId: string}
list-signups:
  description: Sign-ups of a camp or of a child, with consent and payment state.
  effect: read
  inputs: {"campId?": string, "scoutId?": string}
  outputs: {signups: [{signupId: string, child: string, camp: string, consent: boolean, paid: boolean}]}
add-signup:
  description: Give a child a place on a camp.
  effect: write
  inputs: {campId: string, scoutId: string}
withdraw-signup:
  description: Take one child off a camp. Moves no money.
  effect: destructive
  inputs: {signupId: string}
request-consent:
  description: Send the permission form to be signed.
  effect: write
  inputs: {signupId: string}
record-fee:
  description: Note that the camp fee has arrived.
  effect: write
  inputs: {signupId: string}
refund-fee:
  description: Pay the camp fee back.
  effect: write
  inputs: {signupId: string}
set-album-visibility:
  description: Choose who sees a photo album.
  effect: write
  inputs: {albumId: string, audience: leaders|families|public}
search-concerns:
  description: Find complaints raised by families.
  effect: read
  inputs: {q: string}
  outputs: {concerns: [{concernId: string, subject: string}]}
log-concern:
  description: Record a new complaint.
  effect: write
  inputs: {text: string}
assign-concern:
  description: Name the leader who deals with a complaint.
  effect: write
  inputs: {concernId: string, leader: string}
add-leader-reminder:
  description: A timed reminder for yourself.
  effect: write
  inputs: {at: datetime, text: string}
