IdentifyTarget:
  description: Catalogue id and basic facts for a star, planet, comet or nebula, from its common name.
  effect: read
  inputs: {name: string}
TonightsBest:
  description: Suggest objects worth observing tonight, with catalogue ids.
  effect: read
  inputs: {"gear?": eyes|binoculars|telescope}
RiseAndSet:
  description: When one object rises, stands highest and sets. Takes a catalogue id such as c_31; common names must go through IdentifyTarget.
  effect: read
  inputs: {targetId: string, "date?": date}
WhatsThat:
  description: Name the object seen in a direction of the sky.
  effect: read
  inputs: {direction: string, "time?": datetime}
SkyEvents:
  description: Coming eclipses, meteor showers and conjunctions.
  effect: read
  inputs: {"months?": integer}
SatellitePasses:
  description: Upcoming visible satellite flyovers.
  effect: read
SeeingForecast:
  description: Cloud and air steadiness for the coming nights.
  effect: read
DarkSites:
  description: Places nearby with little light pollution.
  effect: read
  inputs: {"km?": integer}
SlewTo:
  description: Point the connected telescope at a catalogue id and track it. The mount moves at once. This takes no pictures; call Expose afterwards if the user wants any.
  effect: write
  inputs: {targetId: string}
ParkMount:
  description: Return the telescope to its rest position.
  effect: write
Autofocus:
  description: Refocus the telescope.
  effect: write
Expose:
  description: Take photographs of wherever the telescope points.
  effect: write
  inputs: {seconds: number, "frames?": integer}
LogSighting:
  description: Write an entry in the observing diary.
  effect: write
  inputs: {text: string}
ReadDiary:
  description: Read earlier diary entries.
  effect: read
  inputs: {"q?": string}
