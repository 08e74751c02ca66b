browseCourses:
  description: Browse the staff training courses on offer.
  effect: read
  inputs:
    topic?: string
    delivery?: selfPaced|classroom|webinar
  outputs: {courses: [{courseCode: string, title: string, delivery: string, minutes: integer}]}

getSyllabus:
  description: Modules, prerequisites and pass mark of a course.
  effect: read
  inputs:
    courseCode: string
  outputs: {modules: [{title: string, minutes: integer}], prerequisites: "string[]", passMarkPercent: integer}

createCourse:
  description: Set up a new staff training course.
  effect: write
  inputs:
    title: string
    delivery: selfPaced|classroom|webinar
    passMarkPercent?: integer 0..100 = 80
    validMonths?: integer (life of the certificate)
  outputs: {courseCode: string}

retireCourse:
  description: Hide a course from new learners without losing past results.
  effect: write
  inputs:
    courseCode: string
    successorCode?: string
  outputs: {courseCode: string, learnersStillEnrolled: integer}

upcomingClasses:
  description: Dates and free seats of a course's instructor-led classes.
  effect: read
  inputs:
    courseCode: string
    after?: date
  outputs: {classes: [{classId: string, startsAt: datetime, instructor: string, seatsLeft: integer}]}

openClass:
  description: Open an instructor-led class of a course for enrolment.
  effect: write
  inputs:
    courseCode: string
    startsAt: datetime
    instructor: string
    seats: integer 1..200
  outputs: {classId: string}

enrolLearner:
  description: Enrol a member of staff on a training course.
  effect: write
  inputs:
    learnerEmail: string
    courseCode: string
    classId?: string (not for self-paced courses)
  outputs: {enrolmentId: string, waitlisted: boolean}

dropEnrolment:
  description: Take a learner off a course and wipe their progress in it.
  effect: destructive
  inputs:
    enrolmentId: string
  outputs: {enrolmentId: string, seatFreed: boolean}

mandateTraining:
  description: Make a course compulsory for a department.
  effect: write
  inputs:
    courseCode: string
    department: string
    dueDate: date
    repeat?: never|yearly|everyTwoYears = never
  outputs: {mandateId: string, learnersEnrolled: integer}

overdueTraining:
  description: Compulsory training that is past its due date.
  effect: read
  inputs:
    department?: string
    minDaysLate?: integer
  outputs: {overdue: [{enrolmentId: string, learnerEmail: string, courseCode: string, daysLate: integer}]}

getTranscript:
  description: A learner's courses, scores and certificates.
  effect: read
  inputs:
    learnerEmail: string
  outputs: {enrolments: [{enrolmentId: string, courseCode: string, progressPercent: integer, scorePercent: integer, certificateNo: string}]}

markAttendance:
  description: Record who turned up to a training class.
  effect: write
  inputs:
    classId: string
    presentEmails: string[]
  outputs: {present: integer, absent: integer}

recordExamResult:
  description: Enter an exam score, which issues a certificate on a pass.
  effect: write
  inputs:
    enrolmentId: string
    scorePercent: integer 0..100
    takenOn: date
  outputs: {passed: boolean, certificateNo: string, validUntil: date}

expiringCertificates:
  description: Staff training certificates that run out soon.
  effect: read
  inputs:
    withinDays?: integer 1..365 = 60
    courseCode?: string
  outputs: {certificates: [{certificateNo: string, learnerEmail: string, courseCode: string, validUntil: date}]}

annulCertificate:
  description: Invalidate a training certificate for good.
  effect: destructive
  inputs:
    certificateNo: string
    grounds: issuedInError|misconduct|failedReassessment
  outputs: {certificateNo: string, annulledOn: date}

courseRatings:
  description: What learners thought of a course.
  effect: read
  inputs:
    courseCode: string
  outputs: {averageStars: number, responses: integer, remarks: "string[]"}
