SearchStaff:
  description: Find employees by name, team or job title. Returns their staff numbers.
  effect: read
  inputs: {Query: string}
GetStaffFile:
  description: One employee's record with start date, manager, contract and address.
  effect: read
  inputs: {StaffNo: string}
HireStaff:
  description: Create the record for a new employee.
  effect: write
  inputs: {Name: string, Title: string, Start: date}
UpdateHomeDetails:
  description: Change an employee's address, phone or emergency contact.
  effect: write
  inputs: {StaffNo: string, Changes: string}
ChangePosition:
  description: Change an employee's title, team or manager. Pay is not affected.
  effect: write
  inputs: {StaffNo: string, Changes: string}
EndEmployment:
  description: Offboard an employee as of a last working day.
  effect: destructive
  inputs: {StaffNo: string, LastDay: date}
GetLeaveBalance:
  description: Days of holiday an employee has left.
  effect: read
  inputs: {StaffNo: string}
ListAbsences:
  description: One employee's booked and pending absences, with their ids.
  effect: read
  inputs: {StaffNo: string}
RecordAbsence:
  description: Enter holiday, sickness or parental leave for an employee.
  effect: write
  inputs: {StaffNo: string, Kind: holiday|sick|parental, From: date, To: date}
ApproveAbsence:
  description: Grant a pending absence.
  effect: write
  inputs: {AbsenceId: string}
DeclineAbsence:
  description: Refuse a pending absence.
  effect: write
  inputs: {AbsenceId: string, "Reason?": string}
WithdrawAbsence:
  description: Remove an absence that the employee no longer wants. The days are credited back.
  effect: destructive
  inputs: {AbsenceId: string}
WhoIsOut:
  description: Names of everyone away on a day.
  effect: read
  inputs: {Day: date}
ListReviews:
  description: An employee's performance reviews, with ids and dates.
  effect: read
  inputs: {StaffNo: string}
ReadReview:
  description: Ratings and comments of one review.
  effect: read
  inputs: {ReviewId: string}
StartReview:
  description: Begin a performance review for an employee.
  effect: write
  inputs: {StaffNo: string, "Due?": date}
