now:
  description: Current conditions outside.
  effect: read
  inputs: {place: string}
rainRadar:
  description: Minute-by-minute precipitation for the next 90 minutes. The right tool for whether to leave now or wait; it knows nothing about later today.
  effect: read
  inputs: {place: string}
hourly:
  description: Hour-by-hour forecast for today and tomorrow.
  effect: read
  inputs: {place: string}
outlook:
  description: Daily forecast up to 14 days ahead.
  effect: read
  inputs: {place: string, "days?": integer}
normals:
  description: What a month is typically like, from thirty-year averages. Use it for travel or planting plans beyond the forecast range. It says nothing about any particular day, past or future.
  effect: read
  inputs: {place: string, month: integer}
findStations:
  description: Measuring stations near a place, with their ids.
  effect: read
  inputs: {place: string}
stationLog:
  description: Weather that a station actually recorded on past dates.
  effect: read
  inputs: {stationId: string, from: date, "to?": date}
warnings:
  description: Official severe weather warnings in force.
  effect: read
  inputs: {place: string}
airAndPollen:
  description: Smog, smoke and pollen levels.
  effect: read
  inputs: {place: string}
seaState:
  description: Waves, tides and water temperature.
  effect: read
  inputs: {place: string}
sunMoon:
  description: Sunrise, sunset and moon phase.
  effect: read
  inputs: {place: string, "date?": date}
setTripwire:
  description: Notify the user whenever a weather threshold is going to be crossed.
  effect: write
  inputs: {place: string, condition: string}
listTripwires:
  description: The user's notification rules with ids.
  effect: read
muteTripwire:
  description: Silence a rule until a date.
  effect: write
  inputs: {tripwireId: string, until: date}
removeTripwire:
  description: Delete a rule.
  effect: destructive
  inputs: {tripwireId: string}
