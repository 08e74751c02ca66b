dash_ls:
  description: List BI dashboards.
  effect: read
  inputs:
    q?: string
    certified?: boolean
  outputs: {dashboards: [{dash: integer, title: string, owner: string, certified: boolean}]}

dash_get:
  description: Tiles and filters of a dashboard.
  effect: read
  inputs:
    dash: integer
  outputs: {title: string, filters: [{dim: string, value: string}], tiles: [{tile: integer, kpi: string, viz: string}]}

dash_new:
  description: New dashboard, blank or forked from another.
  effect: write
  inputs:
    title: string
    fork_of?: integer
  outputs: {dash: integer, url: string}

dash_rm:
  description: Delete a dashboard and its tiles for good.
  effect: destructive
  inputs:
    dash: integer
  outputs: {removed: boolean, tiles_removed: integer}

dash_grant:
  description: Give a BI user group access to a dashboard.
  effect: write
  inputs:
    dash: integer
    group: string
    level: view|explore|edit
  outputs: {dash: integer, group: string, level: string}

dash_render:
  description: Render a dashboard for printing or slides.
  effect: read
  inputs:
    dash: integer
    fmt: pdf|png
    dpi?: integer 72..600 = 150
  outputs: {url: string, expires_at: datetime}

dash_usage:
  description: How much a dashboard gets viewed.
  effect: read
  inputs:
    dash: integer
    days?: integer 1..365 = 30
  outputs: {views: integer, viewers: integer, p95_load_ms: integer}

tile_add:
  description: Chart a KPI on a dashboard.
  effect: write
  inputs:
    dash: integer
    kpi: string
    viz: line|bar|table|big_number
    by?: string (dimension)
  outputs: {tile: integer}

kpi_defs:
  description: Company-level KPIs with their formulas and owners.
  effect: read
  inputs:
    area?: growth|margin|retention|marketing
  outputs: {kpis: [{kpi: string, label: string, formula: string, owner: string, extract: string}]}

kpi_series:
  description: Company-wide history of a defined KPI, as of the last extract.
  effect: read
  inputs:
    kpi: string
    start: date
    end: date
    grain?: week|month|quarter = month
  outputs: {unit: string, points: [{period: date, value: number, target: number}]}

kpi_target:
  description: Set a KPI's goal for a quarter.
  effect: write
  inputs:
    kpi: string
    year: integer
    qtr: integer 1..4
    value: number
  outputs: {kpi: string, value: number, previous: number}

kpi_annotate:
  description: Mark a date on every chart of a KPI with a caption.
  effect: write
  inputs:
    kpi: string
    day: date
    caption: string
  outputs: {annotation: integer}

kpi_watch:
  description: Flag a KPI on dashboards when it crosses a threshold.
  effect: write
  inputs:
    kpi: string
    op: above|below
    threshold: number
  outputs: {watch: integer, breached_now: boolean}

extract_status:
  description: Freshness of the data extracts behind dashboards.
  effect: read
  inputs: {}
  outputs: {extracts: [{extract: string, refreshed_at: datetime, rows: integer, state: string}]}

extract_refresh:
  description: Queue a reload of a BI extract.
  effect: write
  inputs:
    extract: string
    mode?: incremental|full = incremental
  outputs: {queue_pos: integer, eta_sec: integer}

extract_trim:
  description: Drop an extract's old rows, unrecoverably.
  effect: destructive
  inputs:
    extract: string
    before: date
  outputs: {rows_dropped: integer, freed_mb: integer}
