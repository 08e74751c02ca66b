lookupParcel:
  description: Resolve a street address or owner to a land parcel.
  effect: read
  inputs: {query: string}
  outputs: {parcels: [{parcelId: string, address: string, owner: string}]}
getZoning:
  description: Allowed uses, height limits and heritage status of a parcel.
  effect: read
  inputs: {parcelId: string}
  outputs: {uses: "string[]", maxHeight: number, heritage: boolean}
getRequirements:
  description: Papers, fees and usual waiting time for a kind of permit. General information, not tied to an application.
  effect: read
  inputs: {kind: building|demolition|sign|terrace|event|tree}
  outputs: {papers: "string[]", fee: number, weeks: integer}
searchApplications:
  description: Find permit applications by applicant, address or project.
  effect: read
  inputs: {query: string}
  outputs: {applications: [{applicationId: string, applicant: string, project: string}]}
getApplication:
  description: Review stage, missing papers and balance of one application.
  effect: read
  inputs: {applicationId: string}
  outputs: {stage: string, missing: "string[]", balance: number}
draftApplication:
  description: Begin an application for a parcel. The office does not see it until it is submitted.
  effect: write
  inputs: {parcelId: string, kind: string, "project?": string}
  outputs: {applicationId: string}
submitApplication:
  description: Hand a finished draft to the office for review.
  effect: write
  inputs: {applicationId: string}
withdrawApplication:
  description: Abandon an application at the applicant's wish.
  effect: destructive
  inputs: {applicationId: string}
uploadPlan:
  description: Add a drawing or supporting paper.
  effect: write
  inputs: {applicationId: string, file: string}
payFees:
  description: Pay the balance of an application.
  effect: write
  inputs: {applicationId: string}
approveApplication:
  description: Grant the permit. Staff only.
  effect: write
  inputs: {applicationId: string, "conditions?": string}
rejectApplication:
  description: Refuse the permit with a reason. Staff only.
  effect: write
  inputs: {applicationId: string, reason: string}
listInspections:
  description: Planned and past site visits for an application, with their results.
  effect: read
  inputs: {applicationId: string}
  outputs: {inspections: [{inspectionId: string, trade: string, at: datetime, result: string}]}
bookInspection:
  description: Arrange a new site visit.
  effect: write
  inputs: {applicationId: string, trade: string, at: datetime}
rescheduleInspection:
  description: Move a site visit to another time.
  effect: write
  inputs: {inspectionId: string, at: datetime}
cancelInspection:
  description: Call off a site visit without a new date.
  effect: destructive
  inputs: {inspectionId: string}
recordInspectionResult:
  description: Enter the inspector's verdict.
  effect: write
  inputs: {inspectionId: string, result: pass|fail, "notes?": string}
