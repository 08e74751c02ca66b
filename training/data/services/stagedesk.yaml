inspect:
  description: Shows the current state of an element.
  effect: read
  inputs: {"element?": string}
engage:
  description: Switches an element on.
  effect: write
  inputs: {element: string}
release:
  description: Switches an element off.
  effect: write
  inputs: {element: string}
set:
  description: Sets an attribute to a value.
  effect: write
  inputs: {element: string, value: string}
trim:
  description: Adjusts an attribute by a relative amount.
  effect: write
  inputs: {element: string, by: string}
next:
  description: Advances the sequence.
  effect: write
back:
  description: Steps the sequence backwards.
  effect: write
hold:
  description: Pauses whatever is running.
  effect: write
continue:
  description: Resumes what was paused.
  effect: write
blackout:
  description: Takes all stage lights to black at once.
  effect: write
mutemic:
  description: Mutes a microphone.
  effect: write
  inputs: {mic: string}
recordcue:
  description: Stores the current look as a cue.
  effect: write
  inputs: {"cue?": string}
colourwash:
  description: Changes the colour of a lighting wash.
  effect: write
  inputs: {colour: string, "group?": string}
playsfx:
  description: Plays a sound effect.
  effect: write
  inputs: {effect: string}
patchfixture:
  description: Assigns a fixture to a DMX address.
  effect: write
  inputs: {fixture: string, address: string}
flycurtain:
  description: Opens or closes the main curtain.
  effect: write
  inputs: {direction: string}
