searchPolicies:
  description: Find policies by holder name, address or licence plate. Returns summaries only; use getCoverage for the terms.
  effect: read
  inputs: {query: string}
  outputs: {policies: [{policyId: string, holder: string, line: string}]}
getCoverage:
  description: Return the insured perils, limits and deductible of a policy.
  effect: read
  inputs: {policyId: string}
  outputs: {perils: "string[]", limit: number, deductible: number}
fileClaim:
  description: Report a new loss under a policy. The claim starts in the open state.
  effect: write
  inputs: {policyId: string, lossDate: date, summary: string}
  outputs: {claimId: string}
searchClaims:
  description: Find claims by claimant, kind of loss or state.
  effect: read
  inputs: {"query?": string, "state?": open|closed}
  outputs: {claims: [{claimId: string, claimant: string, summary: string}]}
getClaim:
  description: Return the progress, handler and estimate of one claim.
  effect: read
  inputs: {claimId: string}
  outputs: {stage: string, handler: string, estimate: number}
denyClaim:
  description: Refuse a claim on behalf of the insurer. A letter with the reason goes to the claimant.
  effect: write
  inputs: {claimId: string, reason: string}
withdrawClaim:
  description: Close a claim because the claimant no longer pursues it. No decision is recorded.
  effect: write
  inputs: {claimId: string}
reopenClaim:
  description: Return a closed claim to the open state.
  effect: write
  inputs: {claimId: string, reason: string}
flagFraud:
  description: Refer a claim to the investigations unit. The claimant is not told.
  effect: write
  inputs: {claimId: string, "note?": string}
listAdjusters:
  description: List adjusters with their region, speciality and workload.
  effect: read
  inputs: {"query?": string}
  outputs: {adjusters: [{adjusterId: string, name: string, speciality: string, openClaims: integer}]}
assignAdjuster:
  description: Make an adjuster responsible for a claim, replacing any earlier one.
  effect: write
  inputs: {claimId: string, adjusterId: string}
listEvidence:
  description: List the photos, reports and receipts held for a claim.
  effect: read
  inputs: {claimId: string}
  outputs: {files: [{fileId: string, title: string}]}
attachEvidence:
  description: Add a file to a claim.
  effect: write
  inputs: {claimId: string, path: string}
removeEvidence:
  description: Delete one file from a claim. This cannot be undone.
  effect: destructive
  inputs: {fileId: string}
listPayouts:
  description: List scheduled and completed payments on a claim.
  effect: read
  inputs: {claimId: string}
  outputs: {payouts: [{payoutId: string, amount: number, payee: string, state: string}]}
issuePayout:
  description: Schedule a payment on a claim.
  effect: write
  inputs: {claimId: string, amount: number, "payee?": string}
  outputs: {payoutId: string}
stopPayout:
  description: Stop a payment that has not yet cleared. The claim itself is unchanged.
  effect: destructive
  inputs: {payoutId: string}
