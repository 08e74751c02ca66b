dream-still:
  description: Generate a picture from a text prompt. Describe subject, style and light. This always starts from nothing; to alter a picture that exists use repaint-region or restyle.
  effect: write
  inputs: {prompt: string, "ratio?": square|wide|tall}
repaint-region:
  description: Replace or erase one part of a picture.
  effect: write
  inputs: {asset: string, instruction: string}
restyle:
  description: Redraw a whole picture in another artistic style.
  effect: write
  inputs: {asset: string, style: string}
extend-canvas:
  description: Invent more scenery beyond the borders of a picture.
  effect: write
  inputs: {asset: string, ratio: square|wide|tall}
upres:
  description: Increase image resolution.
  effect: write
  inputs: {asset: string, "factor?": integer}
cutout:
  description: Make background transparent.
  effect: write
  inputs: {asset: string}
dream-clip:
  description: Generate a short video from text alone.
  effect: write
  inputs: {prompt: string, "seconds?": integer}
animate-still:
  description: Turn an existing picture into a moving clip.
  effect: write
  inputs: {asset: string, "motion?": string}
speak:
  description: Read text aloud in a synthetic voice. Omit the voice for a neutral narrator. For a particular accent, age or mood, pick a voice id from voice-catalog first.
  effect: write
  inputs: {text: string, "voice?": string (id)}
voice-catalog:
  description: Available voices with their ids and traits.
  effect: read
compose-tune:
  description: Create a piece of music.
  effect: write
  inputs: {prompt: string, "seconds?": integer}
foley:
  description: Create a sound effect or ambient noise, not music or speech.
  effect: write
  inputs: {prompt: string}
browse-vault:
  description: Search the user's uploads and past creations; gives asset ids.
  effect: read
  inputs: {"q?": string}
shred-asset:
  description: Delete an asset permanently.
  effect: destructive
  inputs: {asset: string}
