routes-search:
  description: Find winter service routes by street, village or landmark.
  effect: read
  inputs: {q: string}
  outputs: {routes: [{route: string, name: string}]}
routes-forecast:
  description: Predicted road surface temperature and ice risk on a route.
  effect: read
  inputs: {route: string}
routes-set-priority:
  description: Change how early a route is served. 1 is first.
  effect: write
  inputs: {route: string, level: integer}
routes-close:
  description: Close a route to traffic.
  effect: write
  inputs: {route: string}
routes-reopen:
  description: Open a closed route again.
  effect: write
  inputs: {route: string}
runs-list:
  description: Past, active and planned gritting runs on a route.
  effect: read
  inputs: {route: string}
  outputs: {runs: [{run: string, start: datetime, state: string}]}
runs-get:
  description: Progress, driver and salt used on one run.
  effect: read
  inputs: {run: string}
  outputs: {percent: number, driver: string, tonnes: number, truck: string, route: string}
runs-dispatch:
  description: Send a gritter or plough over a route.
  effect: write
  inputs: {route: string, "start?": datetime}
  outputs: {run: string}
runs-set-rate:
  description: Change the grams of salt per square metre on a run.
  effect: write
  inputs: {run: string, grams: integer}
runs-abort:
  description: Call a run off.
  effect: destructive
  inputs: {run: string}
trucks-search:
  description: Find trucks by nickname, plate or type.
  effect: read
  inputs: {q: string}
  outputs: {trucks: [{truck: string, nickname: string}]}
trucks-locate:
  description: GPS position of a truck.
  effect: read
  inputs: {truck: string}
trucks-ground:
  description: Take a truck out of service.
  effect: write
  inputs: {truck: string, "fault?": string}
depots-list:
  description: Names and addresses of the salt depots.
  effect: read
  outputs: {depots: [{depot: string, name: string, address: string}]}
depots-stock:
  description: Tonnes of salt and brine left at a depot.
  effect: read
  inputs: {depot: string}
depots-reorder:
  description: Buy more salt for a depot.
  effect: write
  inputs: {depot: string, tonnes: number}
