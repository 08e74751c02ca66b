search-programs:
  description: Search approved observing programs by title or principal investigator.
  effect: read
  inputs: {query: string}
  outputs: {programs: [{program_id: string, title: string, pi: string}]}
get-time-balance:
  description: Hours of telescope time awarded, used and remaining for a program.
  effect: read
  inputs: {program_id: string}
request-extra-time:
  description: Ask the director for additional hours on a program.
  effect: write
  inputs: {program_id: string, hours: number}
add-coinvestigator:
  description: Give a person membership of a program and access to its data.
  effect: write
  inputs: {program_id: string, person: string}
list-blocks:
  description: List a program's observing blocks with their targets.
  effect: read
  inputs: {program_id: string}
  outputs: {blocks: [{block_id: string, target: string, state: string}]}
get-block:
  description: Setup and scheduled night of one observing block.
  effect: read
  inputs: {block_id: string}
  outputs: {program_id: string, filter: string, exposure_s: number, night: date}
queue-block:
  description: Put a new target in the observing queue under a program.
  effect: write
  inputs: {program_id: string, target: string, "exposure_s?": number}
  outputs: {block_id: string}
edit-block:
  description: Change exposure time or filter of a queued block.
  effect: write
  inputs: {block_id: string, "exposure_s?": number, "filter?": string}
defer-block:
  description: Keep a block out of the schedule until a date, without losing it.
  effect: write
  inputs: {block_id: string, until: date}
delete-block:
  description: Remove a block from the queue permanently.
  effect: destructive
  inputs: {block_id: string}
list-frames:
  description: List the exposures taken for a block.
  effect: read
  inputs: {block_id: string}
  outputs: {frames: [{frame_id: string, taken: datetime}]}
get-frame-header:
  description: Seeing, airmass and other metadata of one exposure.
  effect: read
  inputs: {frame_id: string}
  outputs: {seeing: number, airmass: number, block_id: string}
download-frame:
  description: Fetch the FITS file of an exposure.
  effect: read
  inputs: {frame_id: string}
flag-frame:
  description: Mark an exposure as unusable.
  effect: write
  inputs: {frame_id: string, reason: string}
reprocess-frame:
  description: Run the reduction pipeline on an exposure again with current calibrations.
  effect: write
  inputs: {frame_id: string}
get-site-conditions:
  description: Current cloud, wind, humidity and dome state on the mountain.
  effect: read
