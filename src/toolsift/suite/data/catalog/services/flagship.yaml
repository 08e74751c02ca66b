list-flags:
  description: Browse feature flags, optionally only those no code has read lately.
  effect: read
  inputs:
    project: string
    stale?: boolean
  outputs: {flags: [{key: string, purpose: string, archived: boolean, last_evaluated: datetime}]}

get-flag:
  description: See a feature flag's state, rollout and targeting in one environment.
  effect: read
  inputs:
    key: string
    env: dev|staging|prod
  outputs: {enabled: boolean, rollout_bps: integer, segments: "string[]", version: integer}

create-flag:
  description: Add a feature flag, which starts switched off everywhere.
  effect: write
  inputs:
    project: string
    key: string
    purpose?: release|experiment|kill-switch = release
  outputs: {key: string, created: datetime}

toggle-flag:
  description: Switch a feature flag on or off.
  effect: write
  inputs:
    key: string
    env: dev|staging|prod
    enabled: boolean
  outputs: {enabled: boolean, version: integer}

set-rollout:
  description: Serve a flagged feature to a share of traffic.
  effect: write
  inputs:
    key: string
    env: dev|staging|prod
    bps: integer 0..10000 (basis points)
  outputs: {bps: integer, previous_bps: integer, version: integer}

define-segment:
  description: Define a flag targeting segment by an attribute of the app session.
  effect: write
  inputs:
    name: string
    attribute: country|plan|platform|app-version
    values: string[]
  outputs: {segment: string, estimated_sessions: integer}

target-segment:
  description: Always serve or always withhold a flagged feature for a segment.
  effect: write
  inputs:
    key: string
    env: dev|staging|prod
    segment: string
    serve: boolean
  outputs: {rule: string, version: integer}

explain-evaluation:
  description: Find out which value a flag gives one app user, and why.
  effect: read
  inputs:
    key: string
    env: dev|staging|prod
    user_key: string
  outputs: {served: boolean, reason: string, rule: string}

flag-history:
  description: See who changed a feature flag and when.
  effect: read
  inputs:
    key: string
    since?: date
  outputs: {changes: [{version: integer, env: string, actor: string, summary: string, at: datetime}]}

experiment-results:
  description: Compare conversion between the variants of an experiment flag.
  effect: read
  inputs:
    key: string
    goal?: string
  outputs: {variants: [{name: string, exposures: integer, conversion_pct: number}], significant: boolean}

archive-flag:
  description: Retire a feature flag but keep its rules so it can be brought back.
  effect: write
  inputs:
    key: string
  outputs: {key: string, archived: boolean}

destroy-flag:
  description: Remove an archived feature flag and its history forever.
  effect: destructive
  inputs:
    key: string
  outputs: {key: string, versions_removed: integer}
