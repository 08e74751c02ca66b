scene_outline:
  description: Objects in the open 3D scene with their ids. Every editing tool wants an id, so call this first when the user refers to something by its looks or name.
  effect: read
mesh_stats:
  description: Dimensions, polygon count and holes of one object.
  effect: read
  inputs: {obj: string}
spawn_primitive:
  description: Add a basic shape.
  effect: write
  inputs: {shape: cube|sphere|cylinder|plane|cone}
library_search:
  description: Search ready-made models; gives asset ids.
  effect: read
  inputs: {q: string}
library_place:
  description: Bring a library asset into the scene.
  effect: write
  inputs: {asset: string}
transform:
  description: Move, rotate or scale an object.
  effect: write
  inputs: {obj: string, "move?": string, "rotate?": string, "scale?": number}
clone:
  description: Duplicate an object.
  effect: write
  inputs: {obj: string, "count?": integer}
set_surface:
  description: Set colour, gloss and material of an object.
  effect: write
  inputs: {obj: string, look: string}
decimate:
  description: Reduce polygons while keeping the shape and size.
  effect: write
  inputs: {obj: string, "ratio?": number}
hide:
  description: Make an object invisible, or visible again.
  effect: write
  inputs: {obj: string, hidden: boolean}
erase:
  description: Delete an object.
  effect: destructive
  inputs: {obj: string}
relight:
  description: Change the lighting of the scene.
  effect: write
  inputs: {mood: string}
render_frame:
  description: Produce a finished picture from the camera. May take minutes at high quality. The result is a flat image; for geometry that other programs or printers can open use export_model.
  effect: write
  inputs: {"quality?": draft|final}
export_model:
  description: Save the scene's geometry as a file.
  effect: write
  inputs: {format: stl|glb|obj}
