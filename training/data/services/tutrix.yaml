findPupils:
  description: Search a private tutor's pupils.
  effect: read
  inputs: {q: string}
  outputs: {pupils: [{pupilId: string, name: string, parentId: string}]}
getParent:
  description: Contact details of a parent.
  effect: read
  inputs: {parentId: string}
  outputs: {name: string, phone: string, address: string}
emailParent:
  description: Write an email to a parent.
  effect: write
  inputs: {parentId: string, body: string}
textParent:
  description: SMS to a parent.
  effect: write
  inputs: {parentId: string, body: string}
addPupilNote:
  description: Private remark on a pupil, seen by the tutor only.
  effect: write
  inputs: {pupilId: string, text: string}
listLessons:
  description: Lessons by pupil or date.
  effect: read
  inputs: {"pupilId?": string, "date?": date}
  outputs: {lessons: [{lessonId: string, start: datetime, pupilId: string}]}
scheduleLesson:
  description: Add a lesson.
  effect: write
  inputs: {pupilId: string, start: datetime}
rescheduleLesson:
  description: Change when a lesson takes place.
  effect: write
  inputs: {lessonId: string, start: datetime}
cancelLesson:
  description: Drop a lesson free of charge.
  effect: destructive
  inputs: {lessonId: string}
markNoShow:
  description: Record that the pupil did not turn up. The lesson stays billable.
  effect: write
  inputs: {lessonId: string}
findWorksheets:
  description: Search teaching material.
  effect: read
  inputs: {q: string}
  outputs: {worksheets: [{worksheetId: string, title: string}]}
duplicateWorksheet:
  description: Make an editable copy.
  effect: write
  inputs: {worksheetId: string}
shareWorksheet:
  description: Let an email address open a worksheet.
  effect: write
  inputs: {worksheetId: string, email: string}
unshareWorksheet:
  description: Withdraw all outside access to a worksheet.
  effect: write
  inputs: {worksheetId: string}
deleteWorksheet:
  description: Delete a worksheet permanently.
  effect: destructive
  inputs: {worksheetId: string}
listInvoices:
  description: Invoices for a pupil, with their state.
  effect: read
  inputs: {pupilId: string}
  outputs: {invoices: [{invoiceId: string, month: string, amount: number, paid: boolean}]}
createInvoice:
  description: Bill a pupil's family.
  effect: write
  inputs: {pupilId: string, amount: number}
markInvoicePaid:
  description: Record money received.
  effect: write
  inputs: {invoiceId: string}
chaseInvoice:
  description: Send the standard overdue notice.
  effect: write
  inputs: {invoiceId: string}
refundInvoice:
  description: Pay back a settled invoice.
  effect: write
  inputs: {invoiceId: string}
lockPupilLogin:
  description: Switch off a pupil's access to the practice portal.
  effect: write
  inputs: {pupilId: string}
remindMe:
  description: Set a reminder for the tutor.
  effect: write
  inputs: {at: datetime, text: string}
