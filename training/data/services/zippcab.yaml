estimateFare:
  description: Price a trip without ordering it.
  effect: read
  inputs: {from: string, to: string}
requestRide:
  description: Order a car right now. Takes a street address or landmark; get saved places from listSavedPlaces.
  effect: write
  inputs: {to: string, "from?": string}
scheduleRide:
  description: Reserve a car for a later time, to an address or landmark.
  effect: write
  inputs: {to: string, at: datetime, "from?": string}
listRides:
  description: Past, ongoing and reserved rides with their ids.
  effect: read
trackRide:
  description: Live position, plate and arrival time.
  effect: read
  inputs: {rideId: string}
changeDestination:
  description: Replace where a ride ends.
  effect: write
  inputs: {rideId: string, to: string}
addStop:
  description: Add a stop on the way, keeping the destination.
  effect: write
  inputs: {rideId: string, address: string}
cancelRide:
  description: Call off a ride.
  effect: destructive
  inputs: {rideId: string}
messageDriver:
  description: Text the driver of an ongoing ride.
  effect: write
  inputs: {rideId: string, text: string}
rateDriver:
  description: Give stars.
  effect: write
  inputs: {rideId: string, stars: integer}
tipDriver:
  description: Add a gratuity.
  effect: write
  inputs: {rideId: string, amount: number}
getReceipt:
  description: Receipt of a finished ride, with an id for each fee.
  effect: read
  inputs: {rideId: string}
refundFee:
  description: Ask for one fee on a receipt back.
  effect: write
  inputs: {feeId: string, "reason?": string}
reportLostItem:
  description: Report something left in the car.
  effect: write
  inputs: {rideId: string, item: string}
listSavedPlaces:
  description: Your saved places with id, label and address.
  effect: read
savePlace:
  description: Remember an address under a label.
  effect: write
  inputs: {label: string, address: string}
deleteSavedPlace:
  description: Forget a saved place.
  effect: destructive
  inputs: {placeId: string}
