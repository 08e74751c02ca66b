Project_Find:
  description: Search video editing projects.
  effect: read
  inputs: {q: string}
  outputs: {projects: [{projectId: string, title: string}]}
Clip_List:
  description: Clips on a project's timeline, with what each shows.
  effect: read
  inputs: {projectId: string}
  outputs: {clips: [{clipId: string, label: string, start: number}]}
Clip_Trim:
  description: Shorten a clip at its start or end.
  effect: write
  inputs: {clipId: string, "head?": number, "tail?": number}
Clip_Remove:
  description: Take a whole clip off the timeline.
  effect: destructive
  inputs: {clipId: string}
Clip_Retime:
  description: Speed a clip up or slow it down.
  effect: write
  inputs: {clipId: string, factor: number}
Clip_Stabilize:
  description: Smooth out camera shake.
  effect: write
  inputs: {clipId: string}
Clip_ColorCorrect:
  description: Fix exposure and white balance.
  effect: write
  inputs: {clipId: string}
Clip_Obscure:
  description: Track and blur a face, plate or other region.
  effect: write
  inputs: {clipId: string, target: string}
Clip_ChromaKey:
  description: Make a green or blue backdrop transparent.
  effect: write
  inputs: {clipId: string}
Audio_Denoise:
  description: Reduce hum, wind and background noise while keeping speech.
  effect: write
  inputs: {clipId: string}
Audio_Mute:
  description: Silence a clip entirely.
  effect: write
  inputs: {clipId: string}
Music_Search:
  description: Search licensed music by mood or genre.
  effect: read
  inputs: {q: string}
  outputs: {tracks: [{trackId: string, title: string}]}
Music_Add:
  description: Lay a track under a project.
  effect: write
  inputs: {projectId: string, trackId: string}
Project_Caption:
  description: Generate subtitles from speech.
  effect: write
  inputs: {projectId: string}
Project_Reframe:
  description: Change the aspect ratio, keeping the subject in shot.
  effect: write
  inputs: {projectId: string, ratio: vertical|square|wide}
Project_Render:
  description: Export the finished video file.
  effect: write
  inputs: {projectId: string}
