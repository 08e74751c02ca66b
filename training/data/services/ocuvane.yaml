searchSlides:
  description: Search the specimens loaded in the motorised microscope by label.
  effect: read
  inputs: {q: string}
  outputs: {slides: [{slideId: string, label: string}]}
listImages:
  description: Images already taken of a slide, newest first.
  effect: read
  inputs: {slideId: string}
  outputs: {images: [{imageId: string, takenAt: datetime, note: string}]}
moveToSlide:
  description: Drive the stage so that a slide is under the objective.
  effect: write
  inputs: {slideId: string}
autofocus:
  description: Find the sharpest focal plane for the live view.
  effect: write
switchObjective:
  description: Change the magnification.
  effect: write
  inputs: {power: 4x|10x|40x|100x}
setIllumination:
  description: Set the lamp intensity. Zero turns it off.
  effect: write
  inputs: {percent: integer}
snapImage:
  description: Take a single picture of one field of a slide.
  effect: write
  inputs: {slideId: string}
  outputs: {imageId: string}
acquireZStack:
  description: Take pictures at a series of depths through a thick specimen.
  effect: write
  inputs: {slideId: string, "stepUm?": number}
scanMosaic:
  description: Photograph the entire slide in tiles and stitch them.
  effect: write
  inputs: {slideId: string}
startTimelapse:
  description: Photograph a slide at regular intervals.
  effect: write
  inputs: {slideId: string, everyMinutes: number, "hours?": number}
abortAcquisition:
  description: Stop whatever acquisition is under way. Frames taken so far are kept.
  effect: write
countObjects:
  description: Count cells or particles in an image.
  effect: read
  inputs: {imageId: string}
measureSize:
  description: Measure lengths and diameters of structures in an image in micrometres.
  effect: read
  inputs: {imageId: string}
addScaleBar:
  description: Burn a scale bar into an image.
  effect: write
  inputs: {imageId: string}
exportTiff:
  description: Download an image at full resolution.
  effect: read
  inputs: {imageId: string}
deleteImage:
  description: Erase an image permanently.
  effect: destructive
  inputs: {imageId: string}
