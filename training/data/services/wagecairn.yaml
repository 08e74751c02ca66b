GetWorkers: {description: "Enumerates engaged workers under the employer of record.", effect: read, inputs: {"q?": string}, outputs: {workers: [{workerId: string, name: string}]}}
PostWorkers: {description: "Establishes an employment relationship and initiates statutory onboarding.", effect: write, inputs: {name: string, "start?": date}, outputs: {workerId: string}}
PostWorkersWorker: {description: "Amends the legal name or residential domicile of a worker.", effect: write, inputs: {workerId: string, "name?": string, "address?": string}}
PostWorkersWorkerSeparation: {description: "Records cessation of employment as of an effective date.", effect: destructive, inputs: {workerId: string, date: date}}
PostWorkersWorkerReinstatement: {description: "Re-engages a previously separated worker with continuity of record.", effect: write, inputs: {workerId: string}}
GetWorkersWorkerRemuneration: {description: "Retrieves the contractual base rate and its effective-dated history.", effect: read, inputs: {workerId: string}}
PostWorkersWorkerRemuneration: {description: "Supersedes the contractual base rate prospectively.", effect: write, inputs: {workerId: string, rate: number}}
PostWorkersWorkerSupplementals: {description: "Records a non-recurring discretionary earning.", effect: write, inputs: {workerId: string, amount: number}}
PostWorkersWorkerAdvances: {description: "Disburses earned wages ahead of the pay date subject to recoupment.", effect: write, inputs: {workerId: string, amount: number}}
PostWorkersWorkerDepositInstructions: {description: "Designates the financial institution receiving net proceeds.", effect: write, inputs: {workerId: string, iban: string}}
PostWorkersWorkerWithholding: {description: "Amends income tax withholding elections and dependent allowances.", effect: write, inputs: {workerId: string, election: string}}
GetWorkersWorkerAdvices: {description: "Retrieves itemized gross-to-net remittance advices per period.", effect: read, inputs: {workerId: string, "period?": string}}
GetWorkersWorkerAnnualReturns: {description: "Retrieves the year-end statutory wage and tax certificate.", effect: read, inputs: {workerId: string, year: integer}}
PostWorkersWorkerAttestations: {description: "Issues a verification of employment for a third party.", effect: write, inputs: {workerId: string}}
GetWorkersWorkerDeductions: {description: "Enumerates recurring voluntary deductions.", effect: read, inputs: {workerId: string}, outputs: {deductions: [{deductionId: string, label: string, amount: number}]}}
PostWorkersWorkerDeductions: {description: "Institutes a recurring voluntary deduction.", effect: write, inputs: {workerId: string, label: string, amount: number}}
PostWorkersWorkerDeductionsDeduction: {description: "Amends the per-period amount of an extant deduction.", effect: write, inputs: {deductionId: string, amount: number}}
DeleteWorkersWorkerDeductionsDeduction: {description: "Discontinues a recurring deduction.", effect: destructive, inputs: {deductionId: string}}
PostWorkersWorkerGarnishments: {description: "Registers a judicially mandated attachment of earnings.", effect: write, inputs: {workerId: string, amount: number}}
GetWorkersWorkerAccruals: {description: "Retrieves the unconsumed paid leave entitlement.", effect: read, inputs: {workerId: string}}
GetWorkersWorkerAbsences: {description: "Enumerates leave petitions with adjudication state.", effect: read, inputs: {workerId: string}, outputs: {absences: [{absenceId: string, from: date, state: string}]}}
PostWorkersWorkerAbsences: {description: "Lodges a period of annual or medical leave.", effect: write, inputs: {workerId: string, from: date, "to?": date}}
PostAbsencesAbsenceApprove: {description: "Ratifies a pending leave petition.", effect: write, inputs: {absenceId: string}}
PostAbsencesAbsenceRescind: {description: "Annuls a leave period and recredits the accrual.", effect: write, inputs: {absenceId: string}}
GetWorkersWorkerTimeEntries: {description: "Enumerates recorded compensable intervals.", effect: read, inputs: {workerId: string}, outputs: {entries: [{entryId: string, date: date, hours: number}]}}
PostWorkersWorkerTimeEntries: {description: "Records a compensable interval.", effect: write, inputs: {workerId: string, date: date, hours: number}}
PostWorkersWorkerTimeEntriesEntry: {description: "Rectifies the duration of a recorded interval.", effect: write, inputs: {entryId: string, hours: number}}
GetClaims: {description: "Enumerates out-of-pocket reimbursement claims.", effect: read, inputs: {"q?": string}, outputs: {claims: [{claimId: string, claimant: string, memo: string}]}}
PostClaimsClaimApprove: {description: "Admits a claim for non-taxable reimbursement.", effect: write, inputs: {claimId: string}}
PostClaimsClaimDisallow: {description: "Determines a claim to be ineligible.", effect: write, inputs: {claimId: string}}
GetCycles: {description: "Enumerates payroll cycles with pay date and processing state.", effect: read, outputs: {cycles: [{cycleId: string, payDate: date, state: string}]}}
PostCyclesCycle: {description: "Amends the value date of an uncommitted cycle.", effect: write, inputs: {cycleId: string, payDate: date}}
GetCyclesCycleProjection: {description: "Computes the aggregate employer funding requirement without commitment.", effect: read, inputs: {cycleId: string}}
PostCyclesCycleCommit: {description: "Finalizes a cycle and originates net pay disbursement.", effect: write, inputs: {cycleId: string}}
PostCyclesCycleVoid: {description: "Reverses a committed cycle prior to settlement.", effect: destructive, inputs: {cycleId: string}}
GetFilings: {description: "Enumerates statutory employer submissions with due dates and acceptance state.", effect: read}
