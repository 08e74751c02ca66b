flight_list:
  description: Lists paid ad flights.
  effect: read
  inputs:
    state?: draft|serving|paused|finished
    network?: search|social|display|video
  outputs: {flights: [{flight_key: string, name: string, network: string, state: string, daily_cap_cents: integer}]}

flight_create:
  description: Sets up a paused ad flight on one network.
  effect: write
  inputs:
    name: string
    network: search|social|display|video
    daily_cap_cents: integer 100..
    first_day: date
    last_day?: date
  outputs: {flight_key: string, state: string}

flight_toggle:
  description: Pauses or resumes serving of a flight's ads.
  effect: write
  inputs:
    flight_key: string
    serving: boolean
  outputs: {flight_key: string, state: string}

flight_terminate:
  description: Stops an ad flight for good and releases its unspent budget.
  effect: destructive
  inputs:
    flight_key: string
  outputs: {spent_cents: integer, released_cents: integer}

flight_stats:
  description: Impressions, clicks, conversions and cost of an ad flight.
  effect: read
  inputs:
    flight_key: string
    since: date
    until?: date
    split?: day|creative|keyword
  outputs: {rows: [{label: string, impressions: integer, clicks: integer, conversions: integer, cost_cents: integer}]}

budget_set:
  description: Changes how much a flight may spend on ads per day.
  effect: write
  inputs:
    flight_key: string
    daily_cap_cents: integer 100..
    pacing?: even|front_loaded
  outputs: {daily_cap_cents: integer, effective_from: date}

budget_pacing:
  description: Ad spend so far against plan, per network.
  effect: read
  inputs:
    month: string (YYYY-MM)
  outputs: {networks: [{network: string, planned_cents: integer, spent_cents: integer, projected_cents: integer}]}

keyword_estimate:
  description: Forecasts monthly volume and click price for an ad keyword.
  effect: read
  inputs:
    phrase: string
    country: string
  outputs: {monthly_searches: integer, low_cpc_micros: integer, high_cpc_micros: integer}

keyword_bid:
  description: Places or changes the bid on a keyword.
  effect: write
  inputs:
    flight_key: string
    phrase: string
    max_cpc_micros: integer (millionths of the currency unit)
    match?: exact|phrase|broad = phrase
  outputs: {keyword_key: string, quality_score: integer}

keyword_exclude:
  description: Keeps a flight's ads off searches with these words.
  effect: write
  inputs:
    flight_key: string
    phrases: string[]
  outputs: {excluded_total: integer}

creative_submit:
  description: Sends a new ad to the network for policy review.
  effect: write
  inputs:
    flight_key: string
    headline: string
    landing_url: string
    image_url?: string
  outputs: {creative_key: string, verdict: string}

creative_verdicts:
  description: Shows which of a flight's ads were approved or rejected, and why.
  effect: read
  inputs:
    flight_key: string
  outputs: {creatives: [{creative_key: string, headline: string, verdict: string, policy: string}]}

audience_list:
  description: Lists ad targeting audiences.
  effect: read
  inputs: {}
  outputs: {audiences: [{audience_key: string, name: string, reach: integer}]}

audience_retarget:
  description: Aims a flight at recent visitors of a page, as a new audience.
  effect: write
  inputs:
    flight_key: string
    url_prefix: string
    lookback_days?: integer 1..180 = 30
  outputs: {audience_key: string, reach: integer}

audience_purge:
  description: Wipes an ad audience from every network, with no undo.
  effect: destructive
  inputs:
    audience_key: string
  outputs: {purged: boolean, flights_affected: integer}

pixel_health:
  description: Checks that the conversion pixel is firing on a domain.
  effect: read
  inputs:
    domain: string
  outputs: {firing: boolean, last_hit_at: datetime, hits_24h: integer}
