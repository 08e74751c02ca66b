searchKatas: {description: Search training courses (katas)., effect: read, inputs: {q: string}, outputs: {katas: [{kataId: string, title: string}]}}
forgeKata: {description: Create a course from a file., effect: write, inputs: {title: string, file: string}, outputs: {kataId: string}}
sheatheKata: {description: Retire a course. Records are kept., effect: write, inputs: {kataId: string}}
kataTally: {description: Show who has and has not finished a course., effect: read, inputs: {kataId: string}}
kataMurmurs: {description: Read learners' reviews of a course., effect: read, inputs: {kataId: string}}
findPupil: {description: Look up an employee (pupil)., effect: read, inputs: {name: string}, outputs: {pupilId: string}}
bowIn: {description: Enrol a person in a course., effect: write, inputs: {kataId: string, person: string}, outputs: {matId: string}}
listMats: {description: List a pupil's enrolments (mats)., effect: read, inputs: {pupilId: string}, outputs: {mats: [{matId: string, course: string, due: date}]}}
bowOut: {description: Withdraw an enrolment., effect: destructive, inputs: {matId: string}}
lengthenMat: {description: Move an enrolment's due date., effect: write, inputs: {matId: string, due: date}}
strikeGong: {description: Remind a learner about an enrolment., effect: write, inputs: {matId: string}}
grantRematch: {description: Allow another attempt at the test., effect: write, inputs: {matId: string}}
waveThrough: {description: Mark an enrolment as completed by hand., effect: write, inputs: {matId: string}}
printBelt: {description: Download the certificate (belt)., effect: read, inputs: {matId: string}}
frayingBelts: {description: List certificates that expire soon., effect: read, inputs: {"days?": integer}}
