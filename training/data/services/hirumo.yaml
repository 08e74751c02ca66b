listOpenings:
  description: Vacancies, optionally filtered by title.
  effect: read
  inputs: {"title?": string}
  outputs: {openings: [{openingId: string, title: string, state: string}]}
postOpening:
  description: Advertise a new vacancy on the careers page.
  effect: write
  inputs: {title: string, "location?": string}
  outputs: {openingId: string}
freezeOpening:
  description: Stop taking applications for now. Current applicants stay in the running.
  effect: write
  inputs: {openingId: string}
closeOpening:
  description: End a vacancy for good and release all remaining applicants.
  effect: destructive
  inputs: {openingId: string}
getFunnel:
  description: Applicant counts by stage for a vacancy.
  effect: read
  inputs: {openingId: string}
  outputs: {stages: [{name: string, count: integer}]}
searchApplicants:
  description: Find applicants by name or skill.
  effect: read
  inputs: {text: string}
  outputs: {applicants: [{applicantId: string, name: string, stage: string}]}
getResume:
  description: An applicant's CV as text.
  effect: read
  inputs: {applicantId: string}
  outputs: {text: string}
referApplicant:
  description: Enter a person as an applicant for a vacancy.
  effect: write
  inputs: {openingId: string, name: string}
  outputs: {applicantId: string}
advanceApplicant:
  description: Move an applicant to the next stage.
  effect: write
  inputs: {applicantId: string}
rejectApplicant:
  description: Turn an applicant down and send the standard letter.
  effect: write
  inputs: {applicantId: string}
makeOffer:
  description: Send a job offer.
  effect: write
  inputs: {applicantId: string, salary: number}
listSittings:
  description: Past and planned interviews (sittings) of an applicant.
  effect: read
  inputs: {applicantId: string}
  outputs: {sittings: [{sittingId: string, at: datetime, interviewer: string}]}
bookSitting:
  description: Arrange a new interview.
  effect: write
  inputs: {applicantId: string, at: datetime, "interviewer?": string}
  outputs: {sittingId: string}
moveSitting:
  description: Change the time of an interview.
  effect: write
  inputs: {sittingId: string, at: datetime}
cancelSitting:
  description: Call off an interview. The application is unaffected.
  effect: destructive
  inputs: {sittingId: string}
submitVerdict:
  description: Record the interviewer's rating of an interview.
  effect: write
  inputs: {sittingId: string, stars: integer, "comment?": string}
getVerdict:
  description: Read the interviewer's rating of an interview.
  effect: read
  inputs: {sittingId: string}
  outputs: {stars: integer, comment: string}
