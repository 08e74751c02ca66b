ScanWaters: {description: List job openings (waters)., effect: read, outputs: {waters: [{waterId: string, title: string}]}}
BaitWater: {description: Publish a new job opening., effect: write, inputs: {title: string}, outputs: {waterId: string}}
IceWater: {description: Pause a job opening., effect: write, inputs: {waterId: string}}
DrainWater: {description: Close a job opening for good., effect: destructive, inputs: {waterId: string}}
ViewShoal: {description: List all applicants for one opening., effect: read, inputs: {waterId: string}, outputs: {fins: [{finId: string, name: string}]}}
SpotFin: {description: Find an applicant (fin) by name., effect: read, inputs: {name: string}, outputs: {fins: [{finId: string, waterId: string}]}}
ReadScales: {description: Get an applicant's CV., effect: read, inputs: {finId: string}}
ThrowBack: {description: Turn an applicant down., effect: write, inputs: {finId: string}}
KeepNet: {description: Save an applicant to the talent pool for later., effect: write, inputs: {finId: string}}
LandFin: {description: Send an applicant a job offer., effect: write, inputs: {finId: string, "salary?": number}}
EraseFin: {description: Erase all of an applicant's personal data., effect: destructive, inputs: {finId: string}}
SetDip: {description: Schedule an interview (dip)., effect: write, inputs: {finId: string, at: datetime}, outputs: {dipId: string}}
ListDips: {description: List an applicant's interviews., effect: read, inputs: {finId: string}, outputs: {dips: [{dipId: string, at: datetime}]}}
ShiftDip: {description: Move an interview to another time., effect: write, inputs: {dipId: string, at: datetime}}
ScrubDip: {description: Cancel an interview., effect: destructive, inputs: {dipId: string}}
WeighDip: {description: Record your rating of an interview., effect: write, inputs: {dipId: string, stars: integer, "note?": string}}
