find-visits:
  description: Find field technicians' repair and installation visits to customer sites.
  effect: read
  inputs:
    siteCode?: string
    vanCode?: string
    day?: date
  outputs: {visits: [{visitNo: string, siteCode: string, unitSerial: string, vanCode: string, job: string, windowStart: datetime, state: string}]}

get-visit-report:
  description: Get what a technician did and fitted on a finished site visit.
  effect: read
  inputs:
    visitNo: string
  outputs: {outcome: string, workDone: string, onSiteMinutes: integer, signedBy: string, partsFitted: [{partNo: string, count: integer}]}

find-arrival-windows:
  description: Find open windows in which a field technician could reach an installed unit.
  effect: read
  inputs:
    unitSerial: string
    job: install|repair|service|removal
    earliest?: date
  outputs: {windows: [{windowNo: string, start: datetime, end: datetime}]}

book-visit:
  description: Book a technician's on-site visit to a unit in an open arrival window.
  effect: write
  inputs:
    unitSerial: string
    windowNo: string
    briefing: string (for the technician)
  outputs: {visitNo: string, coveredByContract: boolean}

rebook-visit:
  description: Move a technician's site visit to another arrival window.
  effect: write
  inputs:
    visitNo: string
    windowNo: string
    causedBy?: customer|us
  outputs: {visitNo: string, windowStart: datetime, breachesContract: boolean}

cancel-visit:
  description: Cancel a technician's site visit for good and give up its window.
  effect: destructive
  inputs:
    visitNo: string
    waiveFee?: boolean = false
  outputs: {visitNo: string, lateFeeCents: integer}

list-crews:
  description: List a territory's field service vans with their crews' skills and workload.
  effect: read
  inputs:
    territory: string
    day?: date
  outputs: {crews: [{vanCode: string, skills: "string[]", visitsBooked: integer, freeMinutes: integer}]}

dispatch-crew:
  description: Assign a booked site visit to a service van's crew.
  effect: write
  inputs:
    visitNo: string
    vanCode: string
    goNext?: boolean = false (ahead of their other stops)
  outputs: {stopNumber: integer, expectedArrival: datetime}

track-arrival:
  description: See when the technician is expected on site for one of today's visits.
  effect: read
  inputs:
    visitNo: string
  outputs: {state: string, stopsBefore: integer, expectedArrival: datetime}

close-visit:
  description: File the technician's report and close a site visit.
  effect: write
  inputs:
    visitNo: string
    outcome: fixed|needs-parts|no-fault|no-access
    workDone: string
    onSiteMinutes: integer
  outputs: {visitNo: string, followUpNeeded: boolean}

log-fitted-part:
  description: Record a part from the van that a technician fitted during a site visit.
  effect: write
  inputs:
    visitNo: string
    partNo: string
    count?: integer 1.. = 1
  outputs: {leftOnVan: integer, underWarranty: boolean}

get-installed-unit:
  description: Look up equipment installed at a customer site by its serial number.
  effect: read
  inputs:
    unitSerial: string
  outputs: {model: string, siteCode: string, accessInstructions: string, installedOn: date, warrantyEnds: date, coverNo: string, responseHours: integer}

set-site-access:
  description: Set the gate, parking and entry instructions that technicians see for a service site.
  effect: write
  inputs:
    siteCode: string
    instructions: string
    escortRequired?: boolean
  outputs: {siteCode: string, upcomingVisits: integer}

start-service-cover:
  description: Put an installed unit under an on-site service contract.
  effect: write
  inputs:
    unitSerial: string
    response: four-hour|next-day|five-day
    termMonths: integer 6..60
  outputs: {coverNo: string, endsOn: date, annualCents: integer}

terminate-service-cover:
  description: Terminate a unit's on-site service contract, which cannot be reinstated.
  effect: destructive
  inputs:
    coverNo: string
    lastDay: date
  outputs: {coverNo: string, visitsDropped: integer}

first-time-fix-rate:
  description: Get the share of on-site repairs that needed only one visit.
  effect: read
  inputs:
    since: date
    territory?: string
  outputs: {repairs: integer, firstTimeFixPercent: number, onTimePercent: number}
