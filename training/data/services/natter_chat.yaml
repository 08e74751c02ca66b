room_search:
  description: Find chat rooms.
  effect: read
  inputs: {"name?": string}
room_create:
  description: Open a new room.
  effect: write
  inputs: {name: string, "private?": boolean}
room_history:
  description: Latest posts in a room, with their ids.
  effect: read
  inputs: {room_id: string, "since?": datetime}
room_invite:
  description: Add a member.
  effect: write
  inputs: {room_id: string, person_id: string}
room_leave:
  description: Quit a room yourself.
  effect: write
  inputs: {room_id: string}
room_mute:
  description: Silence a room's notifications.
  effect: write
  inputs: {room_id: string, "until?": datetime}
room_archive:
  description: Close a room for everyone.
  effect: destructive
  inputs: {room_id: string}
post_search:
  description: Full-text search of posts in all rooms.
  effect: read
  inputs: {text: string}
post_send:
  description: Say something in a room.
  effect: write
  inputs: {room_id: string, text: string}
post_reply:
  description: Answer under a post.
  effect: write
  inputs: {post_id: string, text: string}
post_edit:
  description: Reword your post.
  effect: write
  inputs: {post_id: string, text: string}
post_delete:
  description: Remove a post.
  effect: destructive
  inputs: {post_id: string}
post_pin:
  description: Pin a post.
  effect: write
  inputs: {post_id: string}
post_react:
  description: Add an emoji.
  effect: write
  inputs: {post_id: string, emoji: string}
person_lookup:
  description: Find a colleague's id, title and presence.
  effect: read
  inputs: {name: string}
person_whisper:
  description: Send a direct message.
  effect: write
  inputs: {person_id: string, text: string}
status_set:
  description: Set your own status line.
  effect: write
  inputs: {text: string, "until?": datetime}
