findFiles:
  description: Search design files by name. Gives file ids.
  effect: read
  inputs: {query: string}
newFile:
  description: Blank design file.
  effect: write
  inputs: {name: string}
shareFile:
  description: Invite someone to view or edit a file.
  effect: write
  inputs: {fileId: string, email: string, role: viewer|editor}
getFrames:
  description: The artboards in a file, with frame ids.
  effect: read
  inputs: {fileId: string}
addFrame:
  description: Add an empty artboard.
  effect: write
  inputs: {fileId: string, width: integer, height: integer, "name?": string}
cloneFrame:
  description: Duplicate an artboard with its contents.
  effect: write
  inputs: {frameId: string}
exportFrame:
  description: Render an artboard to an image or PDF.
  effect: read
  inputs: {frameId: string, format: png|svg|pdf, "scale?": number}
getLayers:
  description: The texts, shapes and pictures on an artboard, with layer ids.
  effect: read
  inputs: {frameId: string}
addText:
  description: Place new text.
  effect: write
  inputs: {frameId: string, text: string}
addImage:
  description: Place a picture.
  effect: write
  inputs: {frameId: string, source: string}
editText:
  description: Reword an existing text layer.
  effect: write
  inputs: {layerId: string, text: string}
setFill:
  description: Recolour a layer.
  effect: write
  inputs: {layerId: string, color: string}
transformLayer:
  description: Move, resize or rotate a layer.
  effect: write
  inputs: {layerId: string, "x?": number, "y?": number, "scale?": number, "angle?": number}
setVisibility:
  description: Hide or show a layer without removing it.
  effect: write
  inputs: {layerId: string, visible: boolean}
removeLayer:
  description: Delete a layer.
  effect: destructive
  inputs: {layerId: string}
getComments:
  description: Feedback threads on a file, with comment ids.
  effect: read
  inputs: {fileId: string}
resolveComment:
  description: Close a thread.
  effect: write
  inputs: {commentId: string}
