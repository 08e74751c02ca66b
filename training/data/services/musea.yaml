SearchObjects:
  description: Searches the collection catalogue by title, maker, material or period. Returns short records only.
  effect: read
  inputs: {Query: string}
  outputs: {Objects: [{ObjectId: string, Title: string, Maker: string}]}
GetObject:
  description: Returns the full catalogue record, including dimensions, insured value and current location.
  effect: read
  inputs: {ObjectId: string}
  outputs: {Dimensions: string, Value: number, Location: string}
GetProvenance:
  description: Returns the chain of earlier owners of an object.
  effect: read
  inputs: {ObjectId: string}
  outputs: {Owners: "string[]"}
AccessionObject:
  description: Records a newly acquired piece and gives it a number.
  effect: write
  inputs: {Title: string, "Source?": string}
  outputs: {ObjectId: string}
UpdateObject:
  description: Corrects catalogue fields such as date, attribution or title.
  effect: write
  inputs: {ObjectId: string, Field: string, Value: string}
MoveObject:
  description: Records a move to another gallery or store inside the museum.
  effect: write
  inputs: {ObjectId: string, Location: string}
DeaccessionObject:
  description: Removes an object from the collection permanently. This cannot be undone.
  effect: destructive
  inputs: {ObjectId: string, Reason: string}
ListConditionReports:
  description: Lists past condition checks of an object.
  effect: read
  inputs: {ObjectId: string}
  outputs: {Reports: [{ReportId: string, Day: date, Finding: string}]}
CreateConditionReport:
  description: Notes the present physical state of an object, including damage.
  effect: write
  inputs: {ObjectId: string, Finding: string}
RequestTreatment:
  description: Asks the conservation studio to repair what an existing condition report found.
  effect: write
  inputs: {ReportId: string}
ListLoans:
  description: Lists outgoing loans with borrower and due date.
  effect: read
  inputs: {"Borrower?": string}
  outputs: {Loans: [{LoanId: string, Borrower: string, Title: string, Due: date}]}
CreateLoan:
  description: Lends an object to another institution.
  effect: write
  inputs: {ObjectId: string, Borrower: string, "Due?": date}
ExtendLoan:
  description: Sets a later return date.
  effect: write
  inputs: {LoanId: string, Due: date}
CloseLoan:
  description: Marks a loan as returned.
  effect: write
  inputs: {LoanId: string}
ListExhibitions:
  description: Lists current and planned shows.
  effect: read
  outputs: {Exhibitions: [{ExhibitionId: string, Title: string, Opens: date}]}
AddToExhibition:
  description: Puts an object on the checklist of a show.
  effect: write
  inputs: {ExhibitionId: string, ObjectId: string}
