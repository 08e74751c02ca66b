canvas-search:
  description: Find whiteboards by title.
  effect: read
  inputs: {title: string}
  outputs: {canvases: [{canvasId: string, title: string}]}
canvas-create:
  description: New blank whiteboard.
  effect: write
  inputs: {title: string}
  outputs: {canvasId: string}
canvas-clone:
  description: Copy a whiteboard with everything on it.
  effect: write
  inputs: {canvasId: string}
  outputs: {canvasId: string}
canvas-invite:
  description: Let a person view or draw on a whiteboard.
  effect: write
  inputs: {canvasId: string, email: string, role: view|draw}
canvas-delete:
  description: Destroy a whiteboard.
  effect: destructive
  inputs: {canvasId: string}
canvas-timer:
  description: Start a countdown that everyone on the whiteboard sees.
  effect: write
  inputs: {canvasId: string, minutes: integer}
zone-list:
  description: The zones (titled frames) of a whiteboard.
  effect: read
  inputs: {canvasId: string}
  outputs: {zones: [{zoneId: string, title: string}]}
zone-add:
  description: Add a titled frame.
  effect: write
  inputs: {canvasId: string, title: string}
  outputs: {zoneId: string}
zone-freeze:
  description: Lock a frame so that nothing in it can be dragged or edited.
  effect: write
  inputs: {zoneId: string}
zone-snapshot:
  description: Render one frame as an image.
  effect: read
  inputs: {zoneId: string, "format?": png|svg}
  outputs: {url: string}
slip-list:
  description: Read the slips (sticky notes) on a whiteboard, with their votes.
  effect: read
  inputs: {canvasId: string}
  outputs: {slips: [{slipId: string, text: string, votes: integer}]}
slip-add:
  description: Stick a note on a whiteboard.
  effect: write
  inputs: {canvasId: string, text: string}
  outputs: {slipId: string}
slip-rewrite:
  description: Change a note's text.
  effect: write
  inputs: {slipId: string, text: string}
slip-recolor:
  description: Change a note's colour.
  effect: write
  inputs: {slipId: string, color: yellow|red|green|blue}
slip-vote:
  description: Put your voting dot on a note.
  effect: write
  inputs: {slipId: string}
slip-remove:
  description: Peel a note off.
  effect: destructive
  inputs: {slipId: string}
arrow-draw:
  description: Connect two notes with an arrow.
  effect: write
  inputs: {fromSlipId: string, toSlipId: string, "label?": string}
  outputs: {arrowId: string}
