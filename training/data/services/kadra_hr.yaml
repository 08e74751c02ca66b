getStaff:
  description: Search the staff directory by name, team or role.
  effect: read
  inputs: {query: string}
  outputs: {staff: [{staffNo: string, name: string, team: string}]}
getStaffByNo:
  description: One person's record, with manager, start date and contract type.
  effect: read
  inputs: {staffNo: string}
  outputs: {manager: string, started: date, contract: string}
postStaff:
  description: Enter a new hire.
  effect: write
  inputs: {name: string, starts: date, "team?": string}
  outputs: {staffNo: string}
patchStaffAddress:
  description: Change a home address.
  effect: write
  inputs: {staffNo: string, address: string}
patchStaffPosition:
  description: Change job title, team or manager.
  effect: write
  inputs: {staffNo: string, "title?": string, "team?": string, "manager?": string}
postStaffExit:
  description: End an employment and start offboarding.
  effect: destructive
  inputs: {staffNo: string, lastDay: date}
getStaffAllowance:
  description: Remaining days of paid leave.
  effect: read
  inputs: {staffNo: string}
  outputs: {daysLeft: number}
getStaffAbsences:
  description: A person's leave requests, past and pending.
  effect: read
  inputs: {staffNo: string}
  outputs: {absences: [{absenceId: string, from: date, to: date, state: string}]}
postMyAbsence:
  description: Ask for time off for yourself. Your manager has to approve it.
  effect: write
  inputs: {from: date, to: date}
  outputs: {absenceId: string}
postMySickDay:
  description: Report yourself ill. Needs no approval and uses no leave.
  effect: write
  inputs: {from: date, "to?": date}
putAbsenceDecision:
  description: Grant or refuse a leave request.
  effect: write
  inputs: {absenceId: string, decision: grant|refuse}
deleteAbsence:
  description: Withdraw a leave request.
  effect: destructive
  inputs: {absenceId: string}
getTeamAbsences:
  description: Who in a team is away on given days.
  effect: read
  inputs: {team: string, from: date, "to?": date}
  outputs: {away: [{name: string, until: date}]}
getStaffPapers:
  description: List the documents in a personnel file, such as payslips, contracts and certificates.
  effect: read
  inputs: {staffNo: string}
  outputs: {papers: [{paperId: string, title: string}]}
getPaperFile:
  description: Download a document.
  effect: read
  inputs: {paperId: string}
  outputs: {url: string}
postStaffPaper:
  description: Upload a document to a personnel file.
  effect: write
  inputs: {staffNo: string, path: string}
  outputs: {paperId: string}
postPaperSignatureRequest:
  description: Ask the employee to sign a document.
  effect: write
  inputs: {paperId: string}
