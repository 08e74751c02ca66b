find_candles: {description: Search projects (candles) that time is tracked against., effect: read, inputs: {q: string}, outputs: {candles: [{candleId: string, name: string}]}}
mould_candle: {description: Create a project for time tracking., effect: write, inputs: {name: string}, outputs: {candleId: string}}
wax_left: {description: Show hours used against a project's budget., effect: read, inputs: {candleId: string}}
price_candle: {description: Set a project's hourly rate., effect: write, inputs: {candleId: string, rate: number}}
shelve_candle: {description: Archive a project so no more time can be logged., effect: write, inputs: {candleId: string}}
light_wick: {description: Start your timer., effect: write, inputs: {candleId: string}}
pinch_wick: {description: Stop your running timer., effect: write}
add_drip: {description: Log time already worked (a drip)., effect: write, inputs: {candleId: string, hours: number, date: date}}
list_drips: {description: List the time entries on a project., effect: read, inputs: {candleId: string}, outputs: {drips: [{dripId: string, person: string, date: date, hours: number}]}}
trim_drip: {description: Correct the hours of an entry., effect: write, inputs: {dripId: string, hours: number}}
gift_drip: {description: Mark an entry as not billable., effect: write, inputs: {dripId: string}}
scrape_drip: {description: Delete an entry., effect: destructive, inputs: {dripId: string}}
offer_tray: {description: Submit your weekly timesheet (tray)., effect: write, inputs: {"week?": string}}
list_trays: {description: List timesheets waiting for your approval., effect: read, outputs: {trays: [{trayId: string, person: string}]}}
seal_tray: {description: Approve a timesheet., effect: write, inputs: {trayId: string}}
tip_tray: {description: Return a timesheet for correction., effect: write, inputs: {trayId: string, "reason?": string}}
