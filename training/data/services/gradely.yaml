lookupStudent:
  description: Find pupils by name.
  effect: read
  inputs: {name: string}
  outputs: {students: [{studentId: string, name: string}]}
studentReport:
  description: One pupil's averages across all subjects this term.
  effect: read
  inputs: {studentId: string}
  outputs: {subjects: [{name: string, average: number}]}
messageGuardians:
  description: Send a note to a pupil's parents or guardians.
  effect: write
  inputs: {studentId: string, text: string}
recordAttendance:
  description: Mark a pupil absent, late or present on a day.
  effect: write
  inputs: {studentId: string, day: date, status: absent|late|present}
attendanceHistory:
  description: Days a pupil was absent or late.
  effect: read
  inputs: {studentId: string}
  outputs: {days: [{day: date, status: string}]}
myCourses:
  description: Courses taught by the signed-in teacher.
  effect: read
  outputs: {courses: [{courseId: string, title: string}]}
enrollStudent:
  description: Add a pupil to a course.
  effect: write
  inputs: {courseId: string, studentId: string}
exportGradebook:
  description: All marks of a course as a spreadsheet.
  effect: read
  inputs: {courseId: string}
  outputs: {url: string}
listAssignments:
  description: Homework and tests of a course, or of all courses.
  effect: read
  inputs: {"courseId?": string}
  outputs: {assignments: [{assignmentId: string, title: string, due: date}]}
createAssignment:
  description: Set new homework or a test.
  effect: write
  inputs: {courseId: string, title: string, due: date}
changeDueDate:
  description: Move the deadline for the whole class.
  effect: write
  inputs: {assignmentId: string, due: date}
deleteAssignment:
  description: Delete an assignment along with its marks.
  effect: destructive
  inputs: {assignmentId: string}
releaseGrades:
  description: Make an assignment's marks visible to pupils and parents. Until then only the teacher sees them.
  effect: write
  inputs: {assignmentId: string}
listSubmissions:
  description: One row per pupil for an assignment, handed in or missing.
  effect: read
  inputs: {assignmentId: string}
  outputs: {submissions: [{submissionId: string, student: string, handedIn: boolean}]}
scoreSubmission:
  description: Enter or correct a mark.
  effect: write
  inputs: {submissionId: string, score: string}
grantExtension:
  description: Give one pupil a later deadline.
  effect: write
  inputs: {submissionId: string, until: date}
