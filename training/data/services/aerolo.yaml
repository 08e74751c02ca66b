searchFlights:
  description: Flights and fares between two cities on a date.
  effect: read
  inputs: {from: string, to: string, date: date}
  outputs: {offers: [{offerId: string, departs: datetime, stops: integer, price: number}]}
getFlightStatus:
  description: Live delay, gate and landing time of a flight.
  effect: read
  inputs: {flightNumber: string}
  outputs: {gate: string, delayMinutes: integer}
holdFare:
  description: Lock the price of an offer for 48 hours. Nothing is ticketed or charged.
  effect: write
  inputs: {offerId: string}
purchaseTicket:
  description: Buy an offer with the stored card and issue tickets.
  effect: write
  inputs: {offerId: string, "names?": "string[]"}
  outputs: {pnr: string}
listTrips:
  description: The customer's upcoming and past reservations.
  effect: read
  outputs: {trips: [{pnr: string, destination: string, date: date}]}
getItinerary:
  description: Times, terminals, baggage allowance and fare rules of one reservation.
  effect: read
  inputs: {pnr: string}
  outputs: {legs: [{departs: datetime, terminal: string}], allowanceKg: integer, rules: string}
changeTripDate:
  description: Rebook a reservation to another day on the same route.
  effect: write
  inputs: {pnr: string, date: date}
quoteRefund:
  description: Show how much would be returned on cancellation. Changes nothing.
  effect: read
  inputs: {pnr: string}
  outputs: {amount: number}
cancelTrip:
  description: Cancel the whole reservation for all travellers.
  effect: destructive
  inputs: {pnr: string}
checkInTrip:
  description: Online check-in for everyone on a reservation. Returns boarding passes.
  effect: write
  inputs: {pnr: string}
  outputs: {passUrls: "string[]"}
listPassengers:
  description: Travellers on a reservation.
  effect: read
  inputs: {pnr: string}
  outputs: {passengers: [{passengerId: string, name: string, age: integer}]}
assignSeat:
  description: Choose a traveller's seat.
  effect: write
  inputs: {passengerId: string, seat: string (number or window or aisle)}
addCheckedBag:
  description: Buy hold luggage for a traveller.
  effect: write
  inputs: {passengerId: string, "count?": integer}
requestSpecialMeal:
  description: Order a dietary meal.
  effect: write
  inputs: {passengerId: string, meal: vegan|halal|kosher|glutenFree|child}
removePassenger:
  description: Drop one traveller from a reservation. The others still fly.
  effect: destructive
  inputs: {passengerId: string}
getMilesBalance:
  description: Loyalty miles and tier.
  effect: read
  outputs: {miles: integer, tier: string}
claimMissingMiles:
  description: Ask for miles from a flown reservation that were not credited.
  effect: write
  inputs: {pnr: string}
