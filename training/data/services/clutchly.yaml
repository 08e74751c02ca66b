search_learners:
  description: Find learner drivers of the school by name, phone or email.
  effect: read
  inputs: {q: string}
  outputs: {results: [{learner_id: string, name: string, instructor_id: string}]}
get_learner:
  description: One learner's record with address, phone, licence class and hours driven.
  effect: read
  inputs: {learner_id: string}
  outputs: {name: string, phone: string, address: string, hours: number, instructor_id: string}
update_learner:
  description: Change a learner's name, address or contact details.
  effect: write
  inputs: {learner_id: string, "name?": string, "phone?": string, "email?": string, "address?": string}
enrol_learner:
  description: Register a new learner driver.
  effect: write
  inputs: {name: string, "licence_class?": string}
  outputs: {learner_id: string}
list_instructors:
  description: The school's driving instructors with their languages and gearbox types.
  effect: read
  outputs: {instructors: [{instructor_id: string, name: string, languages: "string[]"}]}
list_lessons:
  description: Driving lessons of a learner, past and upcoming.
  effect: read
  inputs: {learner_id: string}
  outputs: {lessons: [{lesson_id: string, start: datetime, instructor_id: string}]}
book_lesson:
  description: Schedule a new driving lesson.
  effect: write
  inputs: {learner_id: string, start: datetime}
  outputs: {lesson_id: string}
reschedule_lesson:
  description: Move an existing lesson to another time.
  effect: write
  inputs: {lesson_id: string, start: datetime}
cancel_lesson:
  description: Cancel a lesson without a replacement.
  effect: destructive
  inputs: {lesson_id: string}
add_lesson_note:
  description: Attach an internal remark to a lesson.
  effect: write
  inputs: {lesson_id: string, text: string}
register_for_exam:
  description: Enter a learner for the official theory or road test.
  effect: write
  inputs: {learner_id: string, kind: theory|road, "day?": date}
list_documents:
  description: Files held for a learner, such as eye tests and contracts.
  effect: read
  inputs: {learner_id: string}
  outputs: {documents: [{document_id: string, title: string}]}
share_document:
  description: Grant a person read access to a file.
  effect: write
  inputs: {document_id: string, email: string}
revoke_document_access:
  description: Remove a person's access to a file. The file is kept.
  effect: write
  inputs: {document_id: string, email: string}
send_sms:
  description: Send a text message to a learner's mobile.
  effect: write
  inputs: {learner_id: string, text: string}
send_email:
  description: Send an email to a learner.
  effect: write
  inputs: {learner_id: string, subject: string, body: string}
list_complaints:
  description: Open complaints and queries received by the office.
  effect: read
  inputs: {"q?": string}
  outputs: {complaints: [{complaint_id: string, subject: string, learner_id: string}]}
assign_complaint:
  description: Make an instructor responsible for a complaint.
  effect: write
  inputs: {complaint_id: string, instructor_id: string}
close_complaint:
  description: Mark a complaint as resolved.
  effect: write
  inputs: {complaint_id: string}
list_invoices:
  description: A learner's invoices with outstanding amounts.
  effect: read
  inputs: {learner_id: string}
  outputs: {invoices: [{invoice_id: string, subject: string, due: number}]}
record_payment:
  description: Record money received against an invoice.
  effect: write
  inputs: {invoice_id: string, "amount?": number}
refund_invoice:
  description: Return money paid on an invoice to the payer.
  effect: write
  inputs: {invoice_id: string, "amount?": number}
