memberSearch:
  description: Look up gym members by name, email or phone.
  effect: read
  inputs: {text: string}
  outputs: {members: [{memberId: string, name: string}]}
memberCreate:
  description: Sign up a new member on a plan.
  effect: write
  inputs: {name: string, plan: basic|offpeak|premium}
  outputs: {memberId: string}
memberVisits:
  description: Turnstile entries of one member.
  effect: read
  inputs: {memberId: string}
  outputs: {visits: [{at: datetime}]}
memberFobReplace:
  description: Deactivate a member's door fob and issue a new one.
  effect: write
  inputs: {memberId: string}
contractList:
  description: A member's contracts, such as the main plan, sauna or locker, with price and minimum term.
  effect: read
  inputs: {memberId: string}
  outputs: {contracts: [{contractId: string, product: string, price: number, termEnd: date}]}
contractFreeze:
  description: Pause a contract for a while. No fees are taken during the pause.
  effect: write
  inputs: {contractId: string, until: date}
contractResume:
  description: End a pause early.
  effect: write
  inputs: {contractId: string}
contractChangePlan:
  description: Move a contract to another tier.
  effect: write
  inputs: {contractId: string, plan: basic|offpeak|premium}
contractTerminate:
  description: End a contract for good.
  effect: destructive
  inputs: {contractId: string}
classList:
  description: Timetable of group classes.
  effect: read
  inputs: {"day?": date, "activity?": string}
  outputs: {classes: [{classId: string, activity: string, start: datetime, coach: string, spacesLeft: integer}]}
classRoster:
  description: Who has a place in a class.
  effect: read
  inputs: {classId: string}
  outputs: {places: [{placeId: string, name: string}]}
classCancel:
  description: Call off a whole class and notify all participants.
  effect: destructive
  inputs: {classId: string}
classSetCoach:
  description: Replace the instructor.
  effect: write
  inputs: {classId: string, coach: string}
placeBook:
  description: Give a member a place in a class.
  effect: write
  inputs: {classId: string, memberId: string}
  outputs: {placeId: string}
placeRelease:
  description: Give up one person's place in a class.
  effect: write
  inputs: {placeId: string}
placeMarkNoShow:
  description: Record that a participant failed to attend.
  effect: write
  inputs: {placeId: string}
