GetGuests:
  description: Search the guest book by name, phone or email.
  effect: read
  inputs: {q: string}
  outputs: {guests: [{guestId: string, name: string, phone: string}]}
PatchGuestsGuest:
  description: Update contact details, diet or standing preferences of a guest.
  effect: write
  inputs: {guestId: string, "phone?": string, "notes?": string}
GetGuestsGuestBookings:
  description: Past and upcoming bookings of one guest.
  effect: read
  inputs: {guestId: string}
  outputs: {bookings: [{bookingId: string, start: datetime, party: integer}]}
GetAvailability:
  description: Open seating times for a date and party size.
  effect: read
  inputs: {day: date, party: integer}
  outputs: {times: "string[]"}
PostBookings:
  description: Reserve a table for a guest.
  effect: write
  inputs: {guestId: string, start: datetime, party: integer}
  outputs: {bookingId: string}
PatchBookingsId:
  description: Change the time or party size of a booking.
  effect: write
  inputs: {bookingId: string, "start?": datetime, "party?": integer}
PostBookingsIdCancel:
  description: Cancel a booking at the guest's wish.
  effect: destructive
  inputs: {bookingId: string}
PostBookingsIdNoShow:
  description: Mark that the party never arrived.
  effect: write
  inputs: {bookingId: string}
PostBookingsIdSeat:
  description: Mark the party as arrived and seated.
  effect: write
  inputs: {bookingId: string, "table?": string}
GetOrders:
  description: List open checks, optionally for one table.
  effect: read
  inputs: {"table?": string}
  outputs: {orders: [{orderId: string, table: string}]}
GetOrdersIdLines:
  description: Items on a check with prices and kitchen status.
  effect: read
  inputs: {orderId: string}
  outputs: {lines: [{lineId: string, dish: string, price: number, status: string}]}
PostOrdersIdLines:
  description: Add a dish or drink to a check and fire it to the kitchen.
  effect: write
  inputs: {orderId: string, itemId: string, "qty?": integer}
  outputs: {lineId: string}
DeleteOrderLinesLine:
  description: Remove one item from a check.
  effect: destructive
  inputs: {lineId: string}
PostOrdersIdSettle:
  description: Take payment and close the check.
  effect: write
  inputs: {orderId: string, method: cash|card}
GetMenuItems:
  description: Search the menu, with prices and allergens.
  effect: read
  inputs: {"q?": string}
  outputs: {items: [{itemId: string, name: string, price: number, allergens: "string[]"}]}
PostMenuItemsIdSoldOut:
  description: Mark a menu item unavailable for the rest of the day.
  effect: write
  inputs: {itemId: string}
