search_sailings:
  description: Find ferry crossings between two ports on a day, with fares.
  effect: read
  inputs: {from: string, to: string, day: date}
  outputs: {sailings: [{sailing_id: string, departs: datetime, fare: number}]}
get_sailing_status:
  description: Live delay, sea state and berth of one crossing.
  effect: read
  inputs: {sailing_id: string}
  outputs: {delay_minutes: integer, sea_state: string, berth: string}
book_crossing:
  description: Buy passage on a sailing.
  effect: write
  inputs: {sailing_id: string, travellers: "string[]"}
  outputs: {booking_id: string}
list_bookings:
  description: The user's ferry reservations.
  effect: read
  outputs: {bookings: [{booking_id: string, sailing_id: string, route: string, day: date}]}
move_booking:
  description: Transfer a reservation to another sailing.
  effect: write
  inputs: {booking_id: string, sailing_id: string}
make_open_ticket:
  description: Release the date but keep the ticket valid for a year.
  effect: write
  inputs: {booking_id: string}
cancel_booking:
  description: Cancel the whole reservation and refund it.
  effect: destructive
  inputs: {booking_id: string}
list_passengers:
  description: People on a reservation.
  effect: read
  inputs: {booking_id: string}
  outputs: {passengers: [{passenger_id: string, name: string}]}
remove_passenger:
  description: Take one person off a reservation.
  effect: destructive
  inputs: {passenger_id: string}
request_assistance:
  description: Arrange mobility or sensory help for a passenger.
  effect: write
  inputs: {passenger_id: string, need: string}
add_vehicle:
  description: Reserve deck space for a vehicle.
  effect: write
  inputs: {booking_id: string, kind: car|van|motorbike|bicycle}
add_cabin:
  description: Add a sleeping cabin.
  effect: write
  inputs: {booking_id: string, "berths?": integer}
get_boarding_pass:
  description: Boarding barcodes for a reservation.
  effect: read
  inputs: {booking_id: string}
  outputs: {url: string}
get_port_guide:
  description: Parking, transport links and facilities at a terminal.
  effect: read
  inputs: {port: string}
