lookupMember:
  description: Find staff and doctoral students of the geology department.
  effect: read
  inputs: {q: string}
  outputs: {members: [{memberId: string, name: string, supervisorMemberId: string}]}
reportAbsence: {description: Note that a member is off sick or on family leave., effect: write, inputs: {memberId: string}}
grantLabAccess: {description: Enable a member's card for the laboratories., effect: write, inputs: {memberId: string}}
revokeLabAccess: {description: Disable a member's laboratory card., effect: write, inputs: {memberId: string}}
listTravelRequests:
  description: Trips a member has applied for.
  effect: read
  inputs: {memberId: string}
  outputs: {trips: [{tripId: string, destination: string}]}
approveTravel: {description: Authorise a trip., effect: write, inputs: {tripId: string}}
denyTravel: {description: Refuse a trip., effect: write, inputs: {tripId: string}}
lookupThesis:
  description: Find theses by candidate or topic.
  effect: read
  inputs: {q: string}
  outputs: {theses: [{thesisId: string, candidateMemberId: string, grantId: string}]}
extendThesisDeadline: {description: Give a later submission date., effect: write, inputs: {thesisId: string, until: date}}
scheduleDefence: {description: Set the oral examination of a thesis., effect: write, inputs: {thesisId: string, at: datetime}}
lookupGrant:
  description: Find research grants.
  effect: read
  inputs: {q: string}
  outputs: {grants: [{grantId: string, funder: string}]}
getGrantBalance: {description: Unspent funds of a grant., effect: read, inputs: {grantId: string}}
submitGrantReport: {description: Send the prepared progress report to the funder., effect: write, inputs: {grantId: string}}
lookupSpecimen:
  description: Search the rock and core collection.
  effect: read
  inputs: {q: string}
  outputs: {specimens: [{specimenId: string, locality: string}]}
lendSpecimen: {description: Loan a specimen to another institution., effect: write, inputs: {specimenId: string, borrower: string}}
discardSpecimen: {description: Dispose of a specimen permanently., effect: destructive, inputs: {specimenId: string}}
orderDating: {description: Send a specimen for radiometric age measurement., effect: write, inputs: {specimenId: string}}
getAnalyses: {description: Measurements already made on a specimen., effect: read, inputs: {specimenId: string}}
bookInstrument: {description: Reserve time on an instrument., effect: write, inputs: {instrument: string, at: datetime}}
requestCalibration: {description: Have an instrument recalibrated., effect: write, inputs: {instrument: string}}
raiseRequisition: {description: Buy supplies from the department budget., effect: write, inputs: {item: string}}
emailClass: {description: Message all students of a course., effect: write, inputs: {course: string, text: string}}
