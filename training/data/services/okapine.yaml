FindAnimal:
  description: Search the zoo's animals by name or species.
  effect: read
  inputs: {q: string}
  outputs: {animals: [{animalId: string, enclosureId: string, keeperStaffId: string}]}
LogWeight: {description: Record a weighing., effect: write, inputs: {animalId: string, kg: number}}
GetWeightCurve: {description: Past weighings of an animal., effect: read, inputs: {animalId: string}}
ChangeDiet: {description: Alter an animal's ration., effect: write, inputs: {animalId: string, change: string}}
SendFaecalSample: {description: Send droppings to the laboratory., effect: write, inputs: {animalId: string}}
LoanAnimal: {description: Lend an animal to another zoo. Ownership stays here., effect: write, inputs: {animalId: string, zoo: string}}
TransferAnimal: {description: Give an animal to another zoo permanently., effect: destructive, inputs: {animalId: string, zoo: string}}
CloseEnclosure: {description: Take an enclosure off show., effect: write, inputs: {enclosureId: string}}
OpenEnclosure: {description: Put an enclosure back on show., effect: write, inputs: {enclosureId: string}}
ListFixtures:
  description: Equipment installed in an enclosure.
  effect: read
  inputs: {enclosureId: string}
  outputs: {fixtures: [{fixtureId: string, kind: string}]}
RepairFixture: {description: Raise a repair job., effect: write, inputs: {fixtureId: string}}
FindStaff:
  description: Staff search.
  effect: read
  inputs: {q: string}
  outputs: {staff: [{staffId: string, name: string}]}
RecordSickDay: {description: Mark someone absent through illness., effect: write, inputs: {staffId: string}}
FileAccidentReport: {description: Enter a workplace injury in the accident book., effect: write, inputs: {staffId: string, what: string}}
ListCourseRequests:
  description: Training courses a staff member has asked for.
  effect: read
  inputs: {staffId: string}
  outputs: {requests: [{requestId: string, course: string}]}
ApproveCourse: {description: Approve a training request., effect: write, inputs: {requestId: string}}
OrderFeed: {description: Buy animal food., effect: write, inputs: {item: string, amount: string}}
GetFeedStock: {description: Food in store., effect: read, inputs: {item: string}}
GetAttendance: {description: Visitor numbers for a period., effect: read, inputs: {period: string}}
FindComplaint:
  description: Search visitor letters.
  effect: read
  inputs: {q: string}
  outputs: {letters: [{complaintId: string, from: string}]}
SendApology: {description: Answer a complaint with an apology only., effect: write, inputs: {complaintId: string}}
RefundVisit: {description: Repay a complainant's admission., effect: write, inputs: {complaintId: string}}
