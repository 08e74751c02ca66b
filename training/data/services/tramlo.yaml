stopFinder:
  description: Look up stop ids by name or landmark.
  effect: read
  inputs: {text: string}
departureBoard:
  description: Live next departures from a stop. Takes a stop id only. For another day, or first and last services, read the lineTimetable.
  effect: read
  inputs: {stopId: string}
stopFacilities:
  description: Lifts, toilets, lockers and bike racks at a stop, and whether they work.
  effect: read
  inputs: {stopId: string}
planJourney:
  description: Connections between two places, with changes. Free text is fine for both ends, so there is no need to look up stops first.
  effect: read
  inputs: {from: string, to: string, "arriveBy?": datetime}
fareCheck:
  description: Price of a trip.
  effect: read
  inputs: {from: string, to: string}
lineTimetable:
  description: Scheduled times of a line on a date.
  effect: read
  inputs: {line: string, "date?": date}
lineStops:
  description: Stops along a line in order, with ids.
  effect: read
  inputs: {line: string}
whereIsIt:
  description: Live position and crowding of a line's vehicles.
  effect: read
  inputs: {line: string}
disruptions:
  description: Strikes, works and diversions.
  effect: read
  inputs: {"line?": string}
buyTicket:
  description: Purchase a mobile ticket.
  effect: write
  inputs: {kind: single|day|week|month, "count?": integer}
myTickets:
  description: Purchased tickets with ids and validity.
  effect: read
refundTicket:
  description: Return an unused ticket.
  effect: destructive
  inputs: {ticketId: string}
claimDelay:
  description: Request compensation for a trip that was taken but arrived more than twenty minutes late. The ticket stays valid. Not for tickets that were never used; those go to refundTicket.
  effect: write
  inputs: {ticketId: string, minutes: integer}
reportLost:
  description: Report property left on board.
  effect: write
  inputs: {item: string, line: string}
