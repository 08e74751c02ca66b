service_catalog:
  description: Monitored services.
  effect: read
  inputs: {"name?": string}
service_vitals:
  description: Request rate, latency and error rate of a service over a period.
  effect: read
  inputs: {service_id: string, "period?": string}
service_neighbours:
  description: What a service calls and what calls it.
  effect: read
  inputs: {service_id: string}
service_mark:
  description: Put an annotation on a service's graphs.
  effect: write
  inputs: {service_id: string, text: string}
logs_grep:
  description: Log lines of a service that match a text.
  effect: read
  inputs: {service_id: string, text: string}
logs_retention:
  description: Set how long a service's logs are kept.
  effect: write
  inputs: {service_id: string, days: integer}
logs_purge:
  description: Erase a service's stored logs now.
  effect: destructive
  inputs: {service_id: string}
journey_list:
  description: Recent request traces (journeys) of a service, slowest first.
  effect: read
  inputs: {service_id: string}
journey_waterfall:
  description: Step-by-step timing of one trace.
  effect: read
  inputs: {journey_id: string}
journey_pin:
  description: Keep a trace from expiring.
  effect: write
  inputs: {journey_id: string}
pulse_search:
  description: Find uptime checks (pulses) by name or address.
  effect: read
  inputs: {q: string}
pulse_create:
  description: Begin checking that a web address is up.
  effect: write
  inputs: {url: string}
pulse_uptime:
  description: Availability and outages seen by a check.
  effect: read
  inputs: {pulse_id: string}
pulse_interval:
  description: Change how often a check runs.
  effect: write
  inputs: {pulse_id: string, seconds: integer}
pulse_suspend:
  description: Pause a check. History stays.
  effect: write
  inputs: {pulse_id: string}
pulse_delete:
  description: Delete a check and its history.
  effect: destructive
  inputs: {pulse_id: string}
