headcount-report:
  description: Show staff totals, joiners and leavers as counts per department.
  effect: read
  inputs:
    as_of?: date
  outputs: {departments: [{department: string, headcount: integer, fte: number, joiners: integer, leavers: integer}]}

employee-search:
  description: Look up employees in the staff directory by name, job title or department.
  effect: read
  inputs:
    query: string
  outputs: {employees: [{employee_no: string, name: string, job_title: string, department: string, office: string, email: string}]}

employee-profile:
  description: Show an employee's work phone, manager, deputy and contracted hours.
  effect: read
  inputs:
    employee_no: string
  outputs: {employee_no: string, name: string, email: string, work_mobile: string, manager_no: string, manager_email: string, deputy_no: string, deputy_email: string, weekly_hours: number, hired_on: date}

employee-set-title:
  description: Change an employee's job title from a given date.
  effect: write
  inputs:
    employee_no: string
    job_title: string
    effective: date
  outputs: {change_no: string, employee_no: string, job_title: string, effective: date}

employee-set-hours:
  description: Change an employee's contracted working time from a given date.
  effect: write
  inputs:
    employee_no: string
    fte_percent: number (100 is 40 hours a week)
    effective: date
  outputs: {change_no: string, employee_no: string, weekly_hours: number, effective: date}

emergency-contact-set:
  description: Record whom to call if an employee has an emergency.
  effect: write
  inputs:
    employee_no: string
    name: string
    phone: string
  outputs: {employee_no: string, name: string, updated_on: date}

probation-list:
  description: List the probation reviews that fall due soon.
  effect: read
  inputs:
    within_days?: integer = 30
  outputs: {reviews: [{probation_no: string, employee_no: string, ends_on: date, extended: boolean}]}

probation-extend:
  description: Extend a new hire's probation period.
  effect: write
  inputs:
    probation_no: string
    weeks: integer 1..26
  outputs: {probation_no: string, employee_no: string, ends_on: date}

leave-balance:
  description: Show how many days of leave an employee has left.
  effect: read
  inputs:
    employee_no: string
    year?: integer
  outputs: {employee_no: string, year: integer, entitled_days: number, taken_days: number, booked_days: number, remaining_days: number}

leave-policy:
  description: Show an office's general rules on leave notice and carry-over.
  effect: read
  inputs:
    office: string
  outputs: {office: string, notice_days: integer, max_carry_over_days: number, carry_over_expires: date, sick_note_after_days: integer}

leave-list:
  description: List employees' leave requests with their dates and status.
  effect: read
  inputs:
    employee_no?: string
    status?: pending|approved|declined
  outputs: {requests: [{request_no: string, employee_no: string, name: string, approver_no: string, cover_no: string, kind: string, first_day: date, last_day: date, status: string}]}

leave-request:
  description: File a leave request for an employee.
  effect: write
  inputs:
    employee_no: string
    kind: vacation|sick|parental|unpaid
    first_day: date
    last_day: date
  outputs: {request_no: string, employee_no: string, approver_no: string, working_days: number, status: string}

leave-blackout:
  description: Bar new vacation requests in a whole department for a period.
  effect: write
  inputs:
    department: string
    first_day: date
    last_day: date
  outputs: {blackout_no: string, department: string, first_day: date, last_day: date}

leave-decide:
  description: Approve or decline an employee's leave request, which stays on file.
  effect: write
  inputs:
    request_no: string
    decision: approve|decline
    comment?: string
  outputs: {request_no: string, employee_no: string, status: string}

leave-delete:
  description: Erase an employee's leave request from the record, irreversibly.
  effect: destructive
  inputs:
    request_no: string
  outputs: {request_no: string, employee_no: string, restored_days: number}

letter-issue:
  description: Issue an official letter confirming someone's employment.
  effect: write
  inputs:
    employee_no: string
    purpose: visa|bank|landlord
  outputs: {document_no: string, employee_no: string, url: string}

document-list:
  description: List the contracts and letters in an employee's personnel file.
  effect: read
  inputs:
    employee_no: string
  outputs: {documents: [{document_no: string, kind: string, title: string, filed_on: date, keep_until: date}]}

document-shred:
  description: Erase a document from a personnel file, irreversibly.
  effect: destructive
  inputs:
    document_no: string
  outputs: {document_no: string, employee_no: string}
