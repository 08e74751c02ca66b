list_sites:
  description: Construction sites you have access to.
  effect: read
  outputs: {sites: [{siteId: string, name: string, address: string}]}
list_diary_days:
  description: Daily reports of a site, with date and sign-off state.
  effect: read
  inputs: {siteId: string}
  outputs: {days: [{dayId: string, day: date, signed: boolean}]}
get_diary_day:
  description: Everything recorded in one daily report.
  effect: read
  inputs: {dayId: string}
  outputs: {weather: string, crews: "string[]", delays: "string[]"}
log_progress:
  description: Write the work done into today's report for a site.
  effect: write
  inputs: {siteId: string, text: string}
log_crew:
  description: Record a firm's headcount and hours for today.
  effect: write
  inputs: {siteId: string, firm: string, workers: integer}
log_weather:
  description: Record today's temperature, wind and rain. Use log_delay when work was held up.
  effect: write
  inputs: {siteId: string, conditions: string}
log_delay:
  description: Record a stoppage or obstruction with cause and lost hours. Serves as evidence for time claims.
  effect: write
  inputs: {siteId: string, cause: string, "hours?": number}
sign_diary_day:
  description: Sign off a daily report, which freezes it.
  effect: write
  inputs: {dayId: string}
reopen_diary_day:
  description: Unfreeze a signed report for corrections.
  effect: write
  inputs: {dayId: string}
export_diary:
  description: One PDF of a site's reports over a period.
  effect: read
  inputs: {siteId: string, from: date, to: date}
  outputs: {url: string}
list_defects:
  description: Snags on a site.
  effect: read
  inputs: {siteId: string}
  outputs: {defects: [{defectId: string, title: string, firm: string}]}
raise_defect:
  description: Record faulty workmanship.
  effect: write
  inputs: {siteId: string, title: string}
assign_defect:
  description: Make a firm responsible for fixing a snag.
  effect: write
  inputs: {defectId: string, firm: string}
close_defect:
  description: Mark a snag as fixed.
  effect: write
  inputs: {defectId: string}
list_deliveries:
  description: Expected and received material for a site.
  effect: read
  inputs: {siteId: string}
  outputs: {deliveries: [{deliveryId: string, material: string, due: datetime}]}
accept_delivery:
  description: Confirm material arrived in good order.
  effect: write
  inputs: {deliveryId: string}
reject_delivery:
  description: Refuse wrong or damaged material.
  effect: write
  inputs: {deliveryId: string, reason: string}
