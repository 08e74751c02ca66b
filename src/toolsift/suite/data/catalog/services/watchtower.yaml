monitors_list:
  description: List the monitors that watch production applications, with their current state.
  effect: read
  inputs:
    app?: string
    state?: ok|alerting|muted|no_data
  outputs: {monitors: [{monitor_id: string, app: string, metric: string, threshold: number, state: string}]}

monitor_create:
  description: Create a monitor that alerts when an application metric stays past a threshold.
  effect: write
  inputs:
    app: string
    metric: string
    direction: above|below
    threshold: number
    for_seconds?: integer 60.. = 300
  outputs: {monitor_id: string, state: string}

monitor_mute:
  description: Silence a monitor's notifications for a while, without stopping its evaluation.
  effect: write
  inputs:
    monitor_id: string
    minutes: integer 5..10080
    reason?: string
  outputs: {monitor_id: string, muted_until: datetime}

monitor_delete:
  description: Delete a monitor together with its alert history, which cannot be recovered.
  effect: destructive
  inputs:
    monitor_id: string
  outputs: {monitor_id: string, alerts_removed: integer}

alerts_list:
  description: List the monitoring alerts that are firing or have fired since a given time.
  effect: read
  inputs:
    app?: string
    since?: datetime
  outputs: {alerts: [{alert_id: string, monitor_id: string, summary: string, fired_at: datetime, acknowledged: boolean}]}

alert_acknowledge:
  description: Acknowledge a firing alert so that it stops escalating to the next responder.
  effect: write
  inputs:
    alert_id: string
  outputs: {alert_id: string, acknowledged_by: string, acknowledged_at: datetime}

app_metric_read:
  description: Read the latency, error rate or throughput of an application over a recent window.
  effect: read
  inputs:
    app: string
    metric: p50_ms|p99_ms|error_pct|requests_per_s
    window_minutes?: integer = 60
  outputs: {points: [{at: datetime, value: number}], peak: number}

logs_search:
  description: Search the indexed log lines of an application.
  effect: read
  inputs:
    app: string
    contains: string
    level?: debug|info|warn|error
    since?: datetime
  outputs: {lines: [{at: datetime, level: string, message: string, trace_id: string}]}

trace_get:
  description: Retrieve the spans of one distributed request trace.
  effect: read
  inputs:
    trace_id: string
  outputs: {total_ms: number, spans: [{app: string, operation: string, duration_ms: number, failed: boolean}]}

slo_budget_get:
  description: Report an application's uptime against its objective and the error budget left.
  effect: read
  inputs:
    app: string
    period?: week|month|quarter = month
  outputs: {target_pct: number, actual_pct: number, budget_left_minutes: number}

uptime_check_create:
  description: Probe a company URL at a fixed interval and alert when it stops answering.
  effect: write
  inputs:
    url: string
    interval_seconds?: integer 30..3600 = 60
    timeout_ms?: integer = 5000
  outputs: {monitor_id: string, first_probe_at: datetime}

incident_declare:
  description: Declare a production outage and page the application's on-call engineer.
  effect: write
  inputs:
    app: string
    title: string
    severity: sev1|sev2|sev3
  outputs: {incident_id: string, paged_handle: string}

incidents_list:
  description: List production outages, most recent first.
  effect: read
  inputs:
    status?: active|resolved
    since?: date
  outputs: {incidents: [{incident_id: string, app: string, title: string, severity: string, status: string, started_at: datetime}]}

incident_timeline_add:
  description: Record a finding or mitigation step on the timeline of a production outage.
  effect: write
  inputs:
    incident_id: string
    entry: string
    occurred_at?: datetime
  outputs: {entry_id: string, recorded_at: datetime}

incident_resolve:
  description: Mark a production outage as over and record its root cause.
  effect: write
  inputs:
    incident_id: string
    root_cause: string
  outputs: {incident_id: string, duration_minutes: integer, postmortem_due: date}

oncall_get:
  description: Show which responders hold the pager for an application, now or at a given time.
  effect: read
  inputs:
    app: string
    at?: datetime
  outputs: {rotation_id: string, primary_handle: string, secondary_handle: string, handover_at: datetime}

oncall_override:
  description: Hand a stretch of an on-call rotation to another responder.
  effect: write
  inputs:
    rotation_id: string
    responder_handle: string
    starts_at: datetime
    ends_at: datetime
  outputs: {override_id: string, replaced_handle: string}

app_telemetry_purge:
  description: Irreversibly remove an application's stored logs or traces for a time range.
  effect: destructive
  inputs:
    app: string
    kind: logs|traces
    starts_at: datetime
    ends_at: datetime
  outputs: {purge_id: string, events_removed: integer}
