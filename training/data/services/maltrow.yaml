search_batches:
  description: Find brewing batches by beer name or brew date.
  effect: read
  inputs: {q: string}
  outputs: {results: [{batch_id: string, beer: string, tank_id: string, brewer_staff_id: string}]}
schedule_brew:
  description: Plan a new batch on the brewhouse calendar.
  effect: write
  inputs: {beer: string, day: date, "hectolitres?": number}
hold_batch:
  description: Block a batch from packaging and sale. Reversible.
  effect: write
  inputs: {batch_id: string}
release_batch:
  description: Clear a batch for packaging and sale.
  effect: write
  inputs: {batch_id: string}
destroy_batch:
  description: Write a batch off for good and record its disposal.
  effect: destructive
  inputs: {batch_id: string}
log_gravity:
  description: Record a gravity measurement for a batch.
  effect: write
  inputs: {batch_id: string, plato: number}
list_samples:
  description: List the lab samples drawn from a batch, without results.
  effect: read
  inputs: {batch_id: string}
  outputs: {samples: [{sample_id: string, drawn: date}]}
get_sample_result:
  description: Lab findings for one sample.
  effect: read
  inputs: {sample_id: string}
request_retest:
  description: Ask the lab to analyse a sample again.
  effect: write
  inputs: {sample_id: string}
get_tank_temperature:
  description: Current temperature of a tank.
  effect: read
  inputs: {tank_id: string}
set_tank_temperature:
  description: Change a tank's cooling setpoint.
  effect: write
  inputs: {tank_id: string, celsius: number}
report_equipment_fault:
  description: Open a maintenance job for a machine.
  effect: write
  inputs: {machine: string, problem: string}
find_staff:
  description: Find employees by name or role.
  effect: read
  inputs: {q: string}
  outputs: {results: [{staff_id: string, name: string}]}
record_sickness:
  description: Record sick days for an employee.
  effect: write
  inputs: {staff_id: string, "until?": date}
list_leave_requests:
  description: Holiday requests of one employee.
  effect: read
  inputs: {staff_id: string}
  outputs: {requests: [{leave_id: string, start: date, status: string}]}
approve_leave:
  description: Grant a holiday request.
  effect: write
  inputs: {leave_id: string}
decline_leave:
  description: Refuse a holiday request.
  effect: write
  inputs: {leave_id: string}
get_stock:
  description: Quantity on hand of an ingredient or packaging item.
  effect: read
  inputs: {item: string}
create_purchase:
  description: Order goods from the usual supplier.
  effect: write
  inputs: {item: string, quantity: number}
search_purchases:
  description: Find purchase orders by item or supplier.
  effect: read
  inputs: {q: string}
  outputs: {orders: [{po_id: string, item: string, due: date}]}
cancel_purchase:
  description: Cancel a purchase order.
  effect: destructive
  inputs: {po_id: string}
preview_duty_return:
  description: Calculate a month's beer duty without filing.
  effect: read
  inputs: {month: string}
file_duty_return:
  description: Submit a month's beer duty return to customs.
  effect: write
  inputs: {month: string}
