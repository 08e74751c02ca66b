search-boards:
  description: Find business dashboards (boards) by title.
  effect: read
  inputs: {q: string}
  outputs: {boards: [{boardId: string, title: string}]}
clone-board:
  description: Copy a dashboard.
  effect: write
  inputs: {boardId: string, "title?": string}
  outputs: {boardId: string}
share-board:
  description: Let someone open a dashboard. Sends no report.
  effect: write
  inputs: {boardId: string, email: string}
print-board:
  description: Render a whole dashboard as PDF, once.
  effect: read
  inputs: {boardId: string}
  outputs: {url: string}
trash-board:
  description: Delete a dashboard with all its charts.
  effect: destructive
  inputs: {boardId: string}
list-tiles:
  description: Charts (tiles) on a dashboard.
  effect: read
  inputs: {boardId: string}
  outputs: {tiles: [{tileId: string, title: string}]}
add-tile:
  description: Put a new chart on a dashboard.
  effect: write
  inputs: {boardId: string, question: string}
  outputs: {tileId: string}
restyle-tile:
  description: Change a chart's type.
  effect: write
  inputs: {tileId: string, kind: bar|line|pie|table|map}
export-tile:
  description: The rows behind one chart as CSV.
  effect: read
  inputs: {tileId: string}
  outputs: {url: string}
show-tile-sql:
  description: The query that computes a chart.
  effect: read
  inputs: {tileId: string}
  outputs: {sql: string}
remove-tile:
  description: Delete one chart.
  effect: destructive
  inputs: {tileId: string}
list-digests:
  description: Recurring emails (digests) of a dashboard.
  effect: read
  inputs: {boardId: string}
  outputs: {digests: [{digestId: string, email: string, cadence: string}]}
start-digest:
  description: Email a dashboard to someone on a schedule.
  effect: write
  inputs: {boardId: string, email: string, cadence: daily|weekly|monthly}
  outputs: {digestId: string}
stop-digest:
  description: End a recurring email.
  effect: destructive
  inputs: {digestId: string}
search-cubes:
  description: Find warehouse data sets (cubes).
  effect: read
  inputs: {q: string}
  outputs: {cubes: [{cubeId: string, name: string}]}
ask-cube:
  description: Answer a one-off numeric question from a data set. Nothing is saved.
  effect: read
  inputs: {cubeId: string, question: string}
  outputs: {answer: string}
refresh-cube:
  description: Reload a data set from the warehouse.
  effect: write
  inputs: {cubeId: string}
