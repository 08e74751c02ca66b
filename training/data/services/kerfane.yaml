part-search:
  description: Find CAD parts by name or number.
  effect: read
  inputs: {q: string}
  outputs: {parts: [{part: string, name: string}]}
feature-list:
  description: The modelling history of a part, with each feature and its dimensions.
  effect: read
  inputs: {part: string}
  outputs: {features: [{feature: string, name: string, size: number}]}
feature-resize:
  description: Change the driving dimension of an existing feature.
  effect: write
  inputs: {feature: string, mm: number}
feature-suppress:
  description: Switch a feature off temporarily, or on again.
  effect: write
  inputs: {feature: string, suppressed: boolean}
feature-delete:
  description: Remove a feature from the history for good.
  effect: destructive
  inputs: {feature: string}
feature-pattern:
  description: Repeat a feature in a row or circle.
  effect: write
  inputs: {feature: string, count: integer, layout: linear|circular}
edge-fillet:
  description: Round the edges of a part with a radius.
  effect: write
  inputs: {part: string, "radius?": number}
edge-chamfer:
  description: Bevel the edges of a part with a flat cut.
  effect: write
  inputs: {part: string, "mm?": number}
body-shell:
  description: Hollow out a solid, leaving thin walls.
  effect: write
  inputs: {part: string, "wall?": number}
body-mirror:
  description: Create the opposite-hand version of a part.
  effect: write
  inputs: {part: string}
material-search:
  description: Search the material library.
  effect: read
  inputs: {q: string}
  outputs: {materials: [{material: string, name: string, density: number}]}
material-assign:
  description: Set what a part is made of.
  effect: write
  inputs: {part: string, material: string}
mass-properties:
  description: Mass, volume and centre of gravity.
  effect: read
  inputs: {part: string}
stress-simulate:
  description: Static finite element analysis under a load. Gives deflection and safety factor.
  effect: read
  inputs: {part: string, newtons: number}
drawing-create:
  description: Make a dimensioned 2D drawing as PDF.
  effect: write
  inputs: {part: string}
mesh-export:
  description: Export an STL for 3D printing.
  effect: read
  inputs: {part: string}
