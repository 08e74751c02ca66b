ListPayRuns:
  description: Lists salary pay runs with their pay date and stage.
  effect: read
  inputs:
    Year: integer
    Stage?: Open|Calculated|Approved|Paid
  outputs: {PayRuns: [{PayRunId: string, PayGroup: string, PayDate: date, Stage: string}]}

OpenPayRun:
  description: Starts a regular or off-cycle pay run for a pay group.
  effect: write
  inputs:
    PayGroup: Monthly|Biweekly|Weekly
    PayDate: date
    OffCycle?: boolean = false
  outputs: {PayRunId: string, InputCutoff: date}

CalculatePayRun:
  description: Works out gross-to-net pay for everyone in an open run and stores the results.
  effect: write
  inputs:
    PayRunId: string
  outputs: {GrossCents: integer, NetCents: integer, EmployerCostCents: integer, WarningCount: integer}

GetPayRunRegister:
  description: Returns the gross and net wages on each payroll record in a run.
  effect: read
  inputs:
    PayRunId: string
  outputs: {Lines: [{PayrollNo: string, PayslipId: string, GrossCents: integer, NetCents: integer}]}

ComparePayRuns:
  description: Flags payroll records whose net pay moved sharply since the previous run.
  effect: read
  inputs:
    PayRunId: string
    ThresholdPercent?: number 0.. = 10
  outputs: {Variances: [{PayrollNo: string, PreviousCents: integer, CurrentCents: integer, Cause: string}]}

ApprovePayRun:
  description: Signs off a calculated pay run without moving any money.
  effect: write
  inputs:
    PayRunId: string
    Comment?: string
  outputs: {Stage: string, FundingCents: integer}

DisburseWages:
  description: Sends an approved run's wages to the bank, which cannot be recalled.
  effect: destructive
  inputs:
    PayRunId: string
    FundingAccountId: string
  outputs: {BankBatchRef: string, PaymentCount: integer, TotalCents: integer}

DeletePayRun:
  description: Deletes an unpaid pay run and all its calculations.
  effect: destructive
  inputs:
    PayRunId: string
  outputs: {Deleted: boolean}

GetPayslip:
  description: Returns the earnings, taxes and deductions on one payslip.
  effect: read
  inputs:
    PayslipId: string
  outputs: {PayrollNo: string, PayDate: date, NetCents: integer, Items: [{Label: string, Kind: string, AmountCents: integer}]}

GetPayHistory:
  description: Returns the base pay rates that a payroll record has had over time.
  effect: read
  inputs:
    PayrollNo: string
  outputs: {Rates: [{EffectiveDate: date, AmountCents: integer, Per: string, Currency: string}]}

SetBasePay:
  description: Changes the salary or hourly wage on a payroll record from a given date.
  effect: write
  inputs:
    PayrollNo: string
    AmountCents: integer 1..
    Per: Hour|Month|Year
    EffectiveDate: date
  outputs: {PreviousCents: integer, BackPayCents: integer}

AddOneTimeEarning:
  description: Adds a taxable bonus, commission or award to the next payslip.
  effect: write
  inputs:
    PayrollNo: string
    Kind: Bonus|Commission|ReferralAward
    AmountCents: integer 1..
    GrossUp?: boolean = false
  outputs: {EarningId: string, PayRunId: string}

StartDeduction:
  description: Starts a recurring deduction from wages.
  effect: write
  inputs:
    PayrollNo: string
    Kind: UnionDues|LoanRepayment|Charity|Garnishment
    PerRunCents: integer 1..
    StopAtTotalCents?: integer
  outputs: {DeductionId: string, FirstPayDate: date}

ListDeductions:
  description: Lists the recurring wage deductions on a payroll record.
  effect: read
  inputs:
    PayrollNo: string
  outputs: {Deductions: [{DeductionId: string, Kind: string, PerRunCents: integer, CollectedCents: integer}]}

EndDeduction:
  description: Sets the last pay date on which a wage deduction is taken.
  effect: write
  inputs:
    DeductionId: string
    LastPayDate: date
  outputs: {DeductionId: string, OutstandingCents: integer}

SetWageAccount:
  description: Changes the bank account that wages are paid into.
  effect: write
  inputs:
    PayrollNo: string
    Iban: string
    HolderName: string
  outputs: {HolderMatched: boolean, FirstPayDate: date}

UpdateWithholding:
  description: Updates the tax code used to withhold income tax from wages.
  effect: write
  inputs:
    PayrollNo: string
    TaxCode: string
    ExtraPerRunCents?: integer 0.. = 0
  outputs: {TaxCode: string, FirstPayDate: date}

EstimateNetPay:
  description: Estimates take-home pay and employer cost for a hypothetical salary.
  effect: read
  inputs:
    AnnualGrossCents: integer 1..
    Country: string
    TaxCode?: string
  outputs: {MonthlyNetCents: integer, AnnualEmployerCostCents: integer}

GetYearEndStatement:
  description: Returns the annual wage and tax certificate for a payroll record.
  effect: read
  inputs:
    PayrollNo: string
    TaxYear: integer
  outputs: {TaxableCents: integer, WithheldCents: integer, PdfUrl: string}

ListRemittances:
  description: Lists what a pay run owes to tax, social insurance and pension bodies.
  effect: read
  inputs:
    PayRunId: string
  outputs: {Remittances: [{Payee: string, AmountCents: integer, DueDate: date, Paid: boolean}]}

GrantSalaryAdvance:
  description: Pays part of a salary early and recovers it from later payslips.
  effect: write
  inputs:
    PayrollNo: string
    AmountCents: integer 1..
    RecoverOverRuns?: integer 1..6 = 1
  outputs: {AdvanceId: string, DeductionId: string, PayDate: date}

VoidPayslip:
  description: Permanently voids a payslip issued in error and backs it out of year-to-date totals.
  effect: destructive
  inputs:
    PayslipId: string
    Reason: string
  outputs: {Voided: boolean, OverpaidCents: integer}
