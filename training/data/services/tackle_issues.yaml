queryCards:
  description: Full-text search over bugs, stories and chores, which are all called cards.
  effect: read
  inputs: {"text?": string, "owner?": string}
  outputs: {cards: [{cardKey: string, title: string, stage: string}]}
readCard:
  description: Full description and history of one card.
  effect: read
  inputs: {cardKey: string}
  outputs: {body: string, reporter: string, history: "string[]"}
fileCard:
  description: Report a bug or request work.
  effect: write
  inputs: {title: string, "kind?": bug|story|chore}
  outputs: {cardKey: string}
advanceCard:
  description: Change a card's workflow stage.
  effect: write
  inputs: {cardKey: string, stage: todo|doing|review|done}
handCard:
  description: Set the owner.
  effect: write
  inputs: {cardKey: string, memberId: string}
rankCard:
  description: Set the priority.
  effect: write
  inputs: {cardKey: string, priority: low|normal|high|urgent}
shredCard:
  description: Delete a card permanently. For finished work use advanceCard.
  effect: destructive
  inputs: {cardKey: string}
noteOnCard:
  description: Add a comment.
  effect: write
  inputs: {cardKey: string, text: string}
listSteps:
  description: Checklist items of a card.
  effect: read
  inputs: {cardKey: string}
  outputs: {steps: [{stepId: string, label: string, ticked: boolean}]}
addStep:
  description: Append a checklist item to a card.
  effect: write
  inputs: {cardKey: string, label: string}
  outputs: {stepId: string}
tickStep:
  description: Mark one checklist item complete.
  effect: write
  inputs: {stepId: string}
findMembers:
  description: Look up teammates by name or role.
  effect: read
  inputs: {q: string}
  outputs: {members: [{memberId: string, name: string, role: string}]}
listLaps:
  description: Past, current and planned sprints (laps) with their dates.
  effect: read
  outputs: {laps: [{lapId: string, name: string, start: date, end: date}]}
scheduleCard:
  description: Put a card in a lap.
  effect: write
  inputs: {cardKey: string, lapId: string}
lapBurndown:
  description: Points finished and remaining in a lap.
  effect: read
  inputs: {lapId: string}
  outputs: {finished: integer, remaining: integer}
finishLap:
  description: End a lap. Open cards return to the backlog.
  effect: write
  inputs: {lapId: string}
