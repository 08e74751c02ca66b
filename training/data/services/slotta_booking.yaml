menuList:
  description: The services that clients can book, with ids, lengths and prices.
  effect: read
menuAdd:
  description: Offer a new bookable service.
  effect: write
  inputs: {name: string, minutes: integer, price: number}
menuReprice:
  description: Change what a service costs.
  effect: write
  inputs: {offeringId: string, price: number}
gapsFind:
  description: Free times for a service on a day. Reserves nothing.
  effect: read
  inputs: {offeringId: string, day: date}
guestSearch:
  description: Find clients by name or phone and get their ids.
  effect: read
  inputs: {text: string}
guestRegister:
  description: Add a first-time client.
  effect: write
  inputs: {name: string, phone: string}
guestNote:
  description: Add a private remark to a client's card.
  effect: write
  inputs: {guestId: string, text: string}
guestText:
  description: Send a client an SMS.
  effect: write
  inputs: {guestId: string, text: string}
guestVisits:
  description: A client's past and upcoming visits, with visit ids.
  effect: read
  inputs: {guestId: string}
visitBook:
  description: Reserve a time for a client and a service.
  effect: write
  inputs: {guestId: string, offeringId: string, at: datetime}
visitShift:
  description: Move a visit to another time.
  effect: write
  inputs: {visitId: string, at: datetime}
visitHandOver:
  description: Give a visit to another staff member. The time stays.
  effect: write
  inputs: {visitId: string, staff: string}
visitCancel:
  description: Cancel a visit free of charge.
  effect: destructive
  inputs: {visitId: string}
visitNoShow:
  description: Record that the client never came. The missed-visit fee applies.
  effect: write
  inputs: {visitId: string}
diaryBlock:
  description: Close a stretch of time to new bookings.
  effect: write
  inputs: {from: datetime, to: datetime, "staff?": string}
diaryLoad:
  description: How full a day is and its expected takings. Totals only.
  effect: read
  inputs: {day: date}
