risk-register:
  description: Business risks ranked by likelihood times impact.
  effect: read
  inputs:
    area?: financial|operational|security|legal
    min_score?: integer 1..25
  outputs: {risks: [{key: string, title: string, score: integer, treatment: string, owner: string}]}

raise-risk:
  description: Add a business risk to the register.
  effect: write
  inputs:
    title: string
    area: financial|operational|security|legal
    likelihood: integer 1..5
    impact: integer 1..5
  outputs: {key: string, score: integer}

treat-risk:
  description: Record how a registered risk will be handled.
  effect: write
  inputs:
    key: string
    treatment: accept|mitigate|transfer|avoid
    rationale: string
    review_on?: date
  outputs: {key: string, needs_board_approval: boolean}

controls:
  description: Internal controls and their latest test results.
  effect: read
  inputs:
    framework?: iso27001|soc2|gdpr|pci
    failing_only?: boolean
  outputs: {controls: [{control: string, objective: string, result: string, tested_on: date}]}

log-control-test:
  description: Log the outcome of testing an internal control.
  effect: write
  inputs:
    control: string
    sample_size: integer 1..
    exceptions: integer 0..
    evidence_url?: string
  outputs: {evidence: string, result: effective|deficient}

control-evidence:
  description: Audit evidence held for a control.
  effect: read
  inputs:
    control: string
    year?: integer
  outputs: {items: [{evidence: string, url: string, collected_on: date, retain_until: date}]}

shred-evidence:
  description: Destroy audit evidence that is past its retention date.
  effect: destructive
  inputs:
    evidence: string
  outputs: {destruction_certificate: string}

audit-findings:
  description: Unresolved findings from compliance audits.
  effect: read
  inputs:
    grade?: observation|minor|major
    due_before?: date
  outputs: {findings: [{finding: string, summary: string, grade: string, control: string, due: date}]}

close-finding:
  description: Mark an audit finding as remediated.
  effect: write
  inputs:
    finding: string
    remediation: string
    evidence?: string
  outputs: {finding: string, awaiting_auditor: boolean}

policy-attestations:
  description: Share of staff who have acknowledged each company policy.
  effect: read
  inputs:
    department?: string
  outputs: {policies: [{policy: string, title: string, version: integer, acknowledged_pct: number}]}

grant-exception:
  description: Allow a time-limited exception to a company policy.
  effect: write
  inputs:
    policy: string
    scope: string (system or team exempted)
    justification: string
    expires: date
  outputs: {exception: string, expires: date}

declare-gift:
  description: Enter a gift or hospitality from a third party in the anti-bribery register.
  effect: write
  inputs:
    giver: string
    what: string
    est_value_eur: number 0..
    received: date
  outputs: {declaration: string, may_keep: boolean}

report-breach:
  description: Report a suspected personal data breach to the privacy officer.
  effect: write
  inputs:
    summary: string
    discovered: datetime
    people_affected?: integer
  outputs: {breach: string, regulator_deadline: datetime}

filing-deadlines:
  description: Regulatory filings that fall due in the next twelve months.
  effect: read
  outputs: {filings: [{name: string, regulator: string, due: date, owner: string}]}
