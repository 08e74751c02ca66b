find_flares:
  description: Search incidents (flares) by words or state.
  effect: read
  inputs: {"text?": string, "state?": burning|claimed|out}
  outputs: {flares: [{flare_id: string, title: string, state: string}]}
raise_flare:
  description: Declare an incident and page the person on call.
  effect: write
  inputs: {title: string, "severity?": integer}
  outputs: {flare_id: string}
claim_flare:
  description: Acknowledge an incident. Paging stops but the incident stays open.
  effect: write
  inputs: {flare_id: string}
escalate_flare:
  description: Page the next level of responders.
  effect: write
  inputs: {flare_id: string}
douse_flare:
  description: Close an incident as resolved.
  effect: write
  inputs: {flare_id: string}
flare_timeline:
  description: Everything that happened during an incident, in order.
  effect: read
  inputs: {flare_id: string}
  outputs: {entries: [{at: datetime, text: string}]}
jot_internal_note:
  description: Add a note to an incident that only staff can see.
  effect: write
  inputs: {flare_id: string, text: string}
post_public_bulletin:
  description: Publish an update about an incident on the customer status page.
  effect: write
  inputs: {flare_id: string, text: string}
list_rotas:
  description: On-call schedules of all teams.
  effect: read
  outputs: {rotas: [{rota_id: string, team: string}]}
list_watches:
  description: Current and coming shifts (watches) of a rota, with who holds them.
  effect: read
  inputs: {rota_id: string}
  outputs: {watches: [{watch_id: string, person: string, start: datetime}]}
hand_over_watch:
  description: Give one shift to someone else.
  effect: write
  inputs: {watch_id: string, email: string}
join_rota:
  description: Add a person to a rotation permanently.
  effect: write
  inputs: {rota_id: string, email: string}
find_tripwires:
  description: Search alert rules (tripwires).
  effect: read
  inputs: {text: string}
  outputs: {tripwires: [{tripwire_id: string, name: string, threshold: number}]}
tune_tripwire:
  description: Change the value at which an alert fires.
  effect: write
  inputs: {tripwire_id: string, threshold: number}
hush_tripwire:
  description: Suppress an alert rule for a time.
  effect: write
  inputs: {tripwire_id: string, minutes: integer}
cut_tripwire:
  description: Delete an alert rule.
  effect: destructive
  inputs: {tripwire_id: string}
response_stats:
  description: Incident counts and mean times to acknowledge and resolve.
  effect: read
  inputs: {"since?": date}
  outputs: {count: integer, ack_minutes: number, resolve_minutes: number}
