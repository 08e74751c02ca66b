list_openings:
  description: List job openings with their hiring manager and number of applicants.
  effect: read
  inputs:
    status?: draft|published|filled|closed = published
    department?: string
  outputs: {openings: [{opening_id: string, title: string, status: string, hiring_manager: string, applicants: integer}]}

get_opening:
  description: Get a job opening's advert, salary band and interview stages.
  effect: read
  inputs:
    opening_id: string
  outputs: {title: string, advert: string, salary_min_cents: integer, salary_max_cents: integer, stages: [{stage_id: string, name: string}]}

draft_opening:
  description: Create a job opening that applicants cannot see yet.
  effect: write
  inputs:
    title: string
    department: string
    contract: permanent|fixed_term|internship
    headcount?: integer 1.. = 1
    advert?: string
  outputs: {opening_id: string, status: string}

publish_opening:
  description: Put a drafted job opening on the careers site and start taking applications.
  effect: write
  inputs:
    opening_id: string
    closes_on?: date
    internal_only?: boolean = false
  outputs: {opening_id: string, advert_url: string}

close_opening:
  description: Stop taking applications for a job opening, keeping those already received.
  effect: write
  inputs:
    opening_id: string
    reason: filled|budget_frozen|role_changed
  outputs: {opening_id: string, applications_in_progress: integer}

search_candidates:
  description: Search job candidates by name, skill or words in their CV.
  effect: read
  inputs:
    query: string
    opening_id?: string
  outputs: {candidates: [{candidate_id: string, name: string, headline: string}]}

get_candidate:
  description: Get a job candidate's profile, CV link and past applications.
  effect: read
  inputs:
    candidate_id: string
  outputs: {name: string, email: string, cv_url: string, notice_weeks: integer, applications: [{application_id: string, opening_id: string, stage: string}]}

add_candidate:
  description: Enter a sourced or referred job candidate as an applicant for an opening.
  effect: write
  inputs:
    opening_id: string
    full_name: string
    email: string
    source?: referral|agency|outreach|job_fair
  outputs: {candidate_id: string, application_id: string}

merge_candidates:
  description: Fold a duplicate candidate profile into another, which cannot be undone.
  effect: destructive
  inputs:
    keep_candidate_id: string
    duplicate_candidate_id: string
  outputs: {candidate_id: string, applications_moved: integer}

erase_candidate:
  description: Permanently erase a job candidate's personal data, CV and interview feedback.
  effect: destructive
  inputs:
    candidate_id: string
    basis: candidate_request|retention_expired
  outputs: {erasure_receipt: string, erased_at: datetime}

list_applications:
  description: List the applications for a job opening and the stage each has reached.
  effect: read
  inputs:
    opening_id: string
    stage_id?: string
    include_rejected?: boolean = false
  outputs: {applications: [{application_id: string, candidate_id: string, name: string, stage: string, days_in_stage: integer}]}

advance_application:
  description: Move a job application to another stage of the hiring process.
  effect: write
  inputs:
    application_id: string
    stage_id: string
  outputs: {application_id: string, stage: string}

reject_application:
  description: Turn down a job application, keeping the candidate on file.
  effect: write
  inputs:
    application_id: string
    reason: experience|salary|right_to_work|stronger_candidate|no_show
    notify_candidate?: boolean = true
  outputs: {application_id: string, rejected_at: datetime}

list_interviews:
  description: List a job application's interview rounds and their panels.
  effect: read
  inputs:
    application_id: string
  outputs: {interviews: [{interview_id: string, starts_at: datetime, format: string, panel: "string[]"}]}

offer_interview_slots:
  description: Let a job applicant pick their own interview time from the hiring panel's open slots.
  effect: write
  inputs:
    application_id: string
    book_by: date
    duration_minutes?: integer 15..240 = 45
    format: phone|video|onsite
  outputs: {interview_id: string, panel: "string[]", scorecard_url: string}

delete_interview_round:
  description: Strike an interview round from a job application and discard its scorecards for good.
  effect: destructive
  inputs:
    interview_id: string
    reason?: string
  outputs: {interview_id: string, scorecards_discarded: integer}

submit_scorecard:
  description: Record your verdict on a candidate after a job interview.
  effect: write
  inputs:
    interview_id: string
    verdict: strong_hire|hire|no_hire|strong_no_hire
    evidence: string
  outputs: {scorecard_id: string, panelists_outstanding: integer}

read_feedback:
  description: Read the interviewers' scorecards for a job application.
  effect: read
  inputs:
    application_id: string
  outputs: {scorecards: [{scorecard_id: string, interviewer: string, verdict: string, evidence: string}]}

make_offer:
  description: Issue a job offer to an applicant.
  effect: write
  inputs:
    application_id: string
    annual_salary_cents: integer 1..
    currency: EUR|USD|GBP
    start_date: date
    valid_days?: integer = 7
  outputs: {offer_id: string, expires_on: date}

list_offers:
  description: List job offers and the candidates' responses.
  effect: read
  inputs:
    response?: awaiting|accepted|declined|lapsed
  outputs: {offers: [{offer_id: string, application_id: string, candidate: string, response: string, start_date: date}]}

rescind_offer:
  description: Withdraw a job offer for good and tell the candidate.
  effect: destructive
  inputs:
    offer_id: string
    reason: string
  outputs: {offer_id: string, rescinded_at: datetime}

report_time_to_hire:
  description: Report the median days from application to accepted offer over a period.
  effect: read
  inputs:
    from_date: date
    to_date: date
    group_by?: department|source|recruiter
  outputs: {rows: [{group: string, hires: integer, median_days: number}]}
