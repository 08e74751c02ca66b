findTitles:
  description: Search the publisher's list by title or author.
  effect: read
  inputs: {q: string}
  outputs: {titles: [{titleId: string, name: string, authorId: string}]}
movePublicationDate: {description: Change when a title is published., effect: write, inputs: {titleId: string, date: date}}
orderReprint: {description: Order more copies from the printer., effect: write, inputs: {titleId: string, copies: integer}}
declareOutOfPrint: {description: Stop offering a title. Existing copies are kept., effect: write, inputs: {titleId: string}}
pulpStock: {description: Destroy the warehouse copies of a title., effect: destructive, inputs: {titleId: string}}
getSalesReport: {description: Copies sold and returned for a title., effect: read, inputs: {titleId: string}}
listProofs:
  description: Proof rounds of a title.
  effect: read
  inputs: {titleId: string}
  outputs: {proofs: [{proofId: string, kind: cover|text, round: integer}]}
approveProof: {description: Pass a proof for press., effect: write, inputs: {proofId: string}}
returnProof: {description: Send a proof back to the typesetter for corrections., effect: write, inputs: {proofId: string, "note?": string}}
sendReviewCopy: {description: Post a free sample copy to a critic or teacher., effect: write, inputs: {titleId: string, recipient: string}}
searchSubmissions:
  description: Search unsolicited manuscripts by sender or subject.
  effect: read
  inputs: {q: string}
  outputs: {results: [{submissionId: string, sender: string}]}
rejectSubmission: {description: Decline a manuscript and notify its sender., effect: write, inputs: {submissionId: string}}
commissionReaderReport: {description: Have an outside reader assess a manuscript., effect: write, inputs: {submissionId: string}}
getRoyaltyBalance: {description: What an author is currently owed., effect: read, inputs: {authorId: string}}
payRoyalties: {description: Transfer an author's outstanding royalties., effect: write, inputs: {authorId: string}}
findEmployee:
  description: Staff directory search.
  effect: read
  inputs: {q: string}
  outputs: {people: [{employeeId: string, name: string}]}
bookHoliday: {description: Enter annual leave for an employee., effect: write, inputs: {employeeId: string, start: date, end: date}}
whoIsAway: {description: Staff absent on a given day., effect: read, inputs: {day: date}}
listExpenseClaims:
  description: An employee's expense claims.
  effect: read
  inputs: {employeeId: string}
  outputs: {claims: [{claimId: string, purpose: string, amount: number}]}
approveClaim: {description: Accept an expense claim for reimbursement., effect: write, inputs: {claimId: string}}
refuseClaim: {description: Turn down an expense claim., effect: write, inputs: {claimId: string}}
lendLaptop: {description: Issue a pool laptop to an employee., effect: write, inputs: {employeeId: string}}
