status:
  description: Reports the state of a device or activity.
  effect: read
  inputs: {"of?": string}
turn_on:
  description: Turns something on.
  effect: write
  inputs: {thing: string}
turn_off:
  description: Turns something off.
  effect: write
  inputs: {thing: string}
set_option:
  description: Sets an option to an exact value.
  effect: write
  inputs: {option: string, value: string}
step_option:
  description: Increments or decrements an option.
  effect: write
  inputs: {option: string, direction: string}
pause:
  description: Suspends the current activity.
  effect: write
resume:
  description: Continues a suspended activity.
  effect: write
cancel:
  description: Cancels a pending or running task.
  effect: write
  inputs: {"task?": string}
go_next:
  description: Jumps one item ahead.
  effect: write
go_previous:
  description: Jumps one item back.
  effect: write
tune_channel:
  description: Tunes to a TV channel by name or number.
  effect: write
  inputs: {channel: string}
launch_game:
  description: Launches a game.
  effect: write
  inputs: {title: string}
record_show:
  description: Records a TV programme.
  effect: write
  inputs: {show: string}
download_game:
  description: Downloads a game to the console.
  effect: write
  inputs: {title: string}
pair_controller:
  description: Pairs a game controller.
  effect: write
invite_friend:
  description: Invites a friend to the party.
  effect: write
  inputs: {friend: string}
eject_disc:
  description: Ejects the disc.
  effect: write
