firmFind:
  description: Look up firms in the sales book by name, city or trade.
  effect: read
  inputs: {text: string}
  outputs: {firms: [{firmId: string, name: string}]}
firmAdd:
  description: Add a firm to the sales book.
  effect: write
  inputs: {name: string, "city?": string}
  outputs: {firmId: string}
firmReassign:
  description: Hand a firm to another sales rep. Its pursuits keep their owners.
  effect: write
  inputs: {firmId: string, rep: string}
firmTimeline:
  description: Past calls, meetings and notes with a firm.
  effect: read
  inputs: {firmId: string}
  outputs: {entries: [{at: datetime, text: string}]}
personList:
  description: The people we know at one firm.
  effect: read
  inputs: {firmId: string}
  outputs: {people: [{personId: string, name: string, role: string, phone: string}]}
personAdd:
  description: Add a person under a firm.
  effect: write
  inputs: {firmId: string, name: string, "role?": string}
  outputs: {personId: string}
personEdit:
  description: Correct a person's phone, email or role.
  effect: write
  inputs: {personId: string, "phone?": string, "email?": string, "role?": string}
personErase:
  description: Erase a person for good, as for a privacy request.
  effect: destructive
  inputs: {personId: string}
personLogCall:
  description: Record a call that took place with a person.
  effect: write
  inputs: {personId: string, summary: string}
pursuitSearch:
  description: Search pursuits (sales opportunities) by title, firm name or stage.
  effect: read
  inputs: {"text?": string, "stage?": lead|demo|proposal|negotiation}
  outputs: {pursuits: [{pursuitId: string, title: string, value: number}]}
pursuitOpen:
  description: Start a new pursuit with a firm.
  effect: write
  inputs: {firmId: string, title: string, "value?": number}
  outputs: {pursuitId: string}
pursuitMove:
  description: Move a pursuit to another open stage.
  effect: write
  inputs: {pursuitId: string, stage: lead|demo|proposal|negotiation}
pursuitClose:
  description: End a pursuit as won or lost.
  effect: write
  inputs: {pursuitId: string, outcome: won|lost}
nudgeList:
  description: Follow-up reminders on a pursuit.
  effect: read
  inputs: {pursuitId: string}
  outputs: {nudges: [{nudgeId: string, text: string, due: date}]}
nudgeSet:
  description: Put a follow-up reminder on a pursuit.
  effect: write
  inputs: {pursuitId: string, text: string, due: date}
  outputs: {nudgeId: string}
nudgeDone:
  description: Tick off a reminder.
  effect: write
  inputs: {nudgeId: string}
forecastGet:
  description: Weighted expected sales for a quarter.
  effect: read
  inputs: {"quarter?": string}
  outputs: {expected: number, target: number}
