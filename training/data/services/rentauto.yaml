branches_search:
  description: Find rental stations by city or airport, with address and opening hours.
  effect: read
  inputs: {place: string}
  outputs: {branches: [{branch_id: string, address: string, hours: string}]}
branches_rates:
  description: Car classes available at a station and their prices for given dates.
  effect: read
  inputs: {branch_id: string, from: date, to: date}
  outputs: {rates: [{car_class: string, total: number}]}
rentals_list:
  description: Search rentals by customer name, date or status.
  effect: read
  inputs: {"customer?": string, "day?": date, "status?": reserved|active|closed}
  outputs: {rentals: [{rental_id: string, customer: string, status: string}]}
rentals_create:
  description: Reserve a car class at a station.
  effect: write
  inputs: {branch_id: string, customer: string, car_class: string, from: date, to: date}
  outputs: {rental_id: string}
rentals_extend:
  description: Push back the return time.
  effect: write
  inputs: {rental_id: string, until: datetime}
rentals_change_dropoff:
  description: Let the car be returned at a different station. A one-way fee may apply.
  effect: write
  inputs: {rental_id: string, branch_id: string}
rentals_cancel:
  description: Cancel a reservation before pick-up.
  effect: destructive
  inputs: {rental_id: string}
rentals_close:
  description: Complete a rental when the car is back. Records mileage and fuel and releases the deposit.
  effect: write
  inputs: {rental_id: string, "odometer?": integer, "fuel?": string}
extras_list:
  description: Add-ons on a rental, such as child seat, insurance or second driver.
  effect: read
  inputs: {rental_id: string}
  outputs: {extras: [{extra_id: string, kind: string, price: number}]}
extras_add:
  description: Attach an add-on to a rental.
  effect: write
  inputs: {rental_id: string, kind: child_seat|gps|full_cover|second_driver|snow_chains}
extras_remove:
  description: Remove an add-on.
  effect: destructive
  inputs: {extra_id: string}
vehicles_search:
  description: Find fleet vehicles by plate, type or colour.
  effect: read
  inputs: {q: string}
  outputs: {vehicles: [{vehicle_id: string, plate: string, model: string}]}
vehicles_locate:
  description: Live GPS position of a vehicle.
  effect: read
  inputs: {vehicle_id: string}
  outputs: {lat: number, lon: number}
vehicles_unlock:
  description: Open the doors remotely.
  effect: write
  inputs: {vehicle_id: string}
damages_list:
  description: Known damage on a vehicle.
  effect: read
  inputs: {vehicle_id: string}
  outputs: {damages: [{damage_id: string, part: string, reported: date}]}
damages_report:
  description: Record new damage.
  effect: write
  inputs: {vehicle_id: string, note: string}
damages_resolve:
  description: Mark damage as repaired.
  effect: write
  inputs: {damage_id: string}
