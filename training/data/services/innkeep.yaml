GetGuests:
  description: Search guest profiles by name, email or company.
  effect: read
  inputs: {query: string}
  outputs: {items: [{guestId: string, name: string, email: string}]}
PatchGuestsId:
  description: Update a guest profile, including standing preferences and VIP status.
  effect: write
  inputs: {guestId: string, "email?": string, "preferences?": string, "vip?": boolean}
GetGuestsGuestBookings:
  description: Past and future bookings of a guest.
  effect: read
  inputs: {guestId: string}
  outputs: {items: [{bookingId: string, arrival: date, departure: date}]}
GetArrivals:
  description: Bookings arriving on a date.
  effect: read
  inputs: {date: date}
  outputs: {items: [{bookingId: string, eta: string, roomType: string, partySize: integer}]}
GetAvailability:
  description: Unsold rooms and nightly rates for a date range.
  effect: read
  inputs: {from: date, to: date}
  outputs: {items: [{roomType: string, free: integer, rate: number}]}
PostBookings:
  description: Create a booking for a guest.
  effect: write
  inputs: {guestId: string, arrival: date, departure: date, "roomType?": single|double|suite}
  outputs: {bookingId: string}
PatchBookingsId:
  description: Change the dates or room type of a booking.
  effect: write
  inputs: {bookingId: string, "arrival?": date, "departure?": date, "roomType?": string}
PostBookingsIdCancel:
  description: Cancel a booking.
  effect: destructive
  inputs: {bookingId: string}
PostBookingsIdCheckin:
  description: Check the guest in.
  effect: write
  inputs: {bookingId: string}
PostBookingsIdCheckout:
  description: Check the guest out and close the folio.
  effect: write
  inputs: {bookingId: string}
GetBookingsIdCharges:
  description: Folio lines and balance of a booking.
  effect: read
  inputs: {bookingId: string}
  outputs: {balance: number, items: [{chargeId: string, label: string, amount: number}]}
PostBookingsIdCharges:
  description: Post a charge to the folio.
  effect: write
  inputs: {bookingId: string, label: string, amount: number}
DeleteChargesId:
  description: Void one folio line.
  effect: destructive
  inputs: {chargeId: string}
GetRooms:
  description: Physical rooms with floor, features and housekeeping state.
  effect: read
  inputs: {"floor?": integer, "state?": clean|dirty|blocked}
  outputs: {items: [{roomNumber: string, features: string, state: string}]}
PutRoomsIdHousekeeping:
  description: Set a room to clean or dirty.
  effect: write
  inputs: {roomNumber: string, state: clean|dirty}
PostRoomsIdBlock:
  description: Take a room out of order. It cannot be sold until the given date.
  effect: write
  inputs: {roomNumber: string, until: date}
