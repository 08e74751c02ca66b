cli_q:
  description: find clients
  effect: read
  inputs: {q: string}
  outputs: {rows: [{cli_id: string, name: string, email: string}]}
cli_upd:
  description: edit client contact data
  effect: write
  inputs: {cli_id: string, "email?": string, "addr?": string, "phone?": string}
cli_mail:
  description: email a client
  effect: write
  inputs: {cli_id: string, body: string}
ling_q:
  description: find translators and interpreters by name or language
  effect: read
  inputs: {q: string}
  outputs: {rows: [{ling_id: string, name: string, langs: string}]}
ling_sms:
  description: text a linguist
  effect: write
  inputs: {ling_id: string, body: string}
job_ls:
  description: translation jobs of a client
  effect: read
  inputs: {cli_id: string}
  outputs: {rows: [{job_id: string, title: string, due: date, ling_id: string}]}
job_new:
  description: open a translation job
  effect: write
  inputs: {cli_id: string, title: string, lang: string}
job_asg:
  description: give a job to a linguist
  effect: write
  inputs: {job_id: string, ling_id: string}
job_due:
  description: change deadline
  effect: write
  inputs: {job_id: string, due: datetime}
job_cxl:
  description: cancel job
  effect: destructive
  inputs: {job_id: string}
job_cmt:
  description: internal comment on a job
  effect: write
  inputs: {job_id: string, text: string}
quote_calc:
  description: price estimate, nothing is saved
  effect: read
  inputs: {words: integer, lang: string}
doc_ls:
  description: source and target files of a job
  effect: read
  inputs: {job_id: string}
  outputs: {rows: [{doc_id: string, name: string}]}
doc_acl:
  description: grant or withdraw file access
  effect: write
  inputs: {doc_id: string, email: string, level: none|view|edit}
doc_ship:
  description: courier a stamped paper copy
  effect: write
  inputs: {doc_id: string, addr: string}
  outputs: {trk: string}
ship_trk:
  description: courier status
  effect: read
  inputs: {trk: string}
term_get:
  description: look up a word in a client's glossary
  effect: read
  inputs: {cli_id: string, term: string}
term_set:
  description: fix the required translation of a word in a client's glossary
  effect: write
  inputs: {cli_id: string, term: string, target: string}
intp_book:
  description: book an interpreter for an appointment
  effect: write
  inputs: {ling_id: string, start: datetime, "place?": string}
inv_ls:
  description: client invoices and open amounts
  effect: read
  inputs: {cli_id: string}
  outputs: {rows: [{inv_id: string, subject: string, open: number}]}
inv_paid:
  description: mark invoice paid
  effect: write
  inputs: {inv_id: string}
inv_crn:
  description: credit note, reduces an invoice
  effect: write
  inputs: {inv_id: string, amount: number}
ling_pay:
  description: pay out a linguist's fee
  effect: write
  inputs: {ling_id: string, amount: number}
