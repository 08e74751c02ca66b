geocode:
  description: Address to coordinates.
  effect: read
  inputs: {address: string}
  outputs: {lat: number, lon: number}
reverse_geocode:
  description: Name the street address that lies at a coordinate.
  effect: read
  inputs: {lat: number, lon: number}
  outputs: {address: string}
spots_nearby:
  description: Find businesses and amenities around a coordinate. Coordinates are mandatory, so geocode an address first. Results are sorted by distance and hold only names and ids; hours and contact data are in spot_card.
  effect: read
  inputs: {lat: number, lon: number, kind: string, "radius_m?": integer}
  outputs: {spots: [{spot_id: string, name: string}]}
spot_lookup:
  description: Find a particular venue by its name.
  effect: read
  inputs: {name: string, "town?": string}
  outputs: {spots: [{spot_id: string, name: string}]}
spot_card:
  description: Opening hours, phone, website and accessibility of one venue.
  effect: read
  inputs: {spot_id: string}
  outputs: {hours: string, phone: string, website: string, step_free: boolean}
spot_reviews:
  description: Read visitor reviews.
  effect: read
  inputs: {spot_id: string}
  outputs: {reviews: [{stars: integer, text: string}]}
directions:
  description: Turn-by-turn route with travel time between two places, given as free text.
  effect: read
  inputs: {from: string, to: string, "mode?": car|bike|foot, "avoid?": tolls|motorways|ferries}
  outputs: {steps: "string[]", minutes: integer, km: number}
order_stops:
  description: Work out the quickest order in which to visit up to 40 stops. Meant for delivery rounds and errands. For a plain trip from A to B use directions, which is much cheaper.
  effect: read
  inputs: {stops: "string[]"}
  outputs: {ordered: "string[]"}
reach_area:
  description: Polygon of everything reachable from a coordinate within a time budget (isochrone).
  effect: read
  inputs: {lat: number, lon: number, minutes: integer, mode: car|bike|foot}
  outputs: {geojson: string}
elevation:
  description: Height above sea level.
  effect: read
  inputs: {lat: number, lon: number}
  outputs: {metres: number}
road_incidents:
  description: Live jams, accidents and closures on a named road.
  effect: read
  inputs: {road: string}
  outputs: {incidents: [{kind: string, delay_min: integer}]}
pin_spot:
  description: Save a venue to the user's pins.
  effect: write
  inputs: {spot_id: string, "note?": string}
  outputs: {pin_id: string}
my_pins:
  description: List saved pins.
  effect: read
  outputs: {pins: [{pin_id: string, spot_id: string, name: string}]}
drop_pin:
  description: Remove a saved pin.
  effect: destructive
  inputs: {pin_id: string}
