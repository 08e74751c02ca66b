template_list:
  description: List the approved contract templates and the signer roles each needs.
  effect: read
  inputs:
    kind?: nda|employment|supplier|sales|lease
  outputs: {templates: [{template_ref: string, title: string, roles: "string[]"}]}

envelope_draft:
  description: Prepare a contract for signature from a template, without sending it.
  effect: write
  inputs:
    template_ref: string
    counterparty: string (legal name)
    effective_on?: date
  outputs: {envelope_ref: string, unfilled_roles: "string[]"}

signer_add:
  description: Name the person who signs a draft envelope in a given role.
  effect: write
  inputs:
    envelope_ref: string
    role: string
    name: string
    email: string
    order?: integer 1..10
  outputs: {signer_ref: string, unfilled_roles: "string[]"}

signer_replace:
  description: Hand an outstanding signature over to a different person.
  effect: write
  inputs:
    signer_ref: string
    name: string
    email: string
  outputs: {signer_ref: string, invited_at: datetime}

envelope_send:
  description: Send a draft envelope to its signers for electronic signature.
  effect: write
  inputs:
    envelope_ref: string
    expiry_days?: integer 1..120 = 30
    identity_check?: none|sms_code|photo_id = none
  outputs: {envelope_ref: string, expires_on: date}

envelope_list:
  description: List signature envelopes by state or counterparty.
  effect: read
  inputs:
    state?: draft|out_for_signature|completed|declined|voided
    counterparty?: string
  outputs: {envelopes: [{envelope_ref: string, title: string, counterparty: string, state: string}]}

envelope_progress:
  description: Show who has signed an envelope and who is holding it up.
  effect: read
  inputs:
    envelope_ref: string
  outputs: {state: string, contract_ref: string, signers: [{signer_ref: string, name: string, opened: boolean, signed_at: datetime}]}

signer_remind:
  description: Remind a signer that their signature is still outstanding.
  effect: write
  inputs:
    signer_ref: string
    message?: string
  outputs: {signer_ref: string, reminders_sent: integer}

envelope_void:
  description: Void an unfinished envelope so that it can never be signed.
  effect: destructive
  inputs:
    envelope_ref: string
    reason: string
  outputs: {envelope_ref: string, voided_at: datetime}

envelope_evidence:
  description: Get the tamper-proof signing trail of a completed envelope.
  effect: read
  inputs:
    envelope_ref: string
  outputs: {sha256: string, certificate_url: string, trail: [{at: datetime, signer: string, action: string, ip: string}]}

contract_terms:
  description: Get the value, term, notice period and governing law of an executed contract.
  effect: read
  inputs:
    contract_ref: string
  outputs: {counterparty: string, annual_value_cents: integer, currency: string, ends_on: date, notice_days: integer, auto_renews: boolean, governing_law: string}

contract_renewals:
  description: List executed contracts whose notice deadline is approaching.
  effect: read
  inputs:
    within_days?: integer 1..365 = 90
    auto_renewing_only?: boolean = false
  outputs: {contracts: [{contract_ref: string, counterparty: string, notice_deadline: date, auto_renews: boolean}]}

contract_amend:
  description: Draft an amendment to an executed contract as a new envelope.
  effect: write
  inputs:
    contract_ref: string
    clause_number: string
    new_wording: string
    effective_on: date
  outputs: {envelope_ref: string, amendment_number: integer}

contract_terminate:
  description: Serve irrevocable notice of termination on an executed contract.
  effect: destructive
  inputs:
    contract_ref: string
    ground: convenience|breach|non_renewal
    last_day: date
  outputs: {notice_ref: string, served_at: datetime, exit_fee_cents: integer}

clause_lookup:
  description: Look up the legal team's standard and fallback wording for a contract clause.
  effect: read
  inputs:
    subject: string
    jurisdiction?: string (ISO country code)
  outputs: {clauses: [{heading: string, standard: string, fallback: string}]}

legal_review_request:
  description: Ask the legal team to review a draft envelope before it goes out.
  effect: write
  inputs:
    envelope_ref: string
    concern: string
    needed_by?: date
  outputs: {review_ref: string, reviewer: string}
