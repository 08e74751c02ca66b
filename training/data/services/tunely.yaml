search-tracks:
  description: Find songs by title, artist or lyrics.
  effect: read
  inputs: {q: string}
  outputs: {tracks: [{track_id: string, title: string, artist: string}]}
get-track-lyrics:
  description: Lyrics of a song.
  effect: read
  inputs: {track_id: string}
  outputs: {text: string}
like-track:
  description: Save a song to Favourites.
  effect: write
  inputs: {track_id: string}
get-now-playing:
  description: The song playing at this moment.
  effect: read
  outputs: {track_id: string, title: string, artist: string}
play-track:
  description: Play a song right away, interrupting the current one.
  effect: write
  inputs: {track_id: string}
queue-track:
  description: Add a song to the queue without interrupting.
  effect: write
  inputs: {track_id: string}
pause-playback:
  description: Pause the music.
  effect: write
list-playlists:
  description: The listener's playlists.
  effect: read
  outputs: {playlists: [{playlist_id: string, name: string}]}
create-playlist:
  description: Create an empty playlist.
  effect: write
  inputs: {name: string}
  outputs: {playlist_id: string}
update-playlist:
  description: Rename a playlist or change who can see it.
  effect: write
  inputs: {playlist_id: string, "name?": string, "public?": boolean}
delete-playlist:
  description: Delete a whole playlist.
  effect: destructive
  inputs: {playlist_id: string}
play-playlist:
  description: Start a playlist.
  effect: write
  inputs: {playlist_id: string, "shuffle?": boolean}
list-playlist-entries:
  description: The songs in a playlist, in order.
  effect: read
  inputs: {playlist_id: string}
  outputs: {entries: [{entry_id: string, title: string, artist: string}]}
add-playlist-entry:
  description: Append a song to a playlist.
  effect: write
  inputs: {playlist_id: string, track_id: string}
remove-playlist-entry:
  description: Take one entry out of a playlist.
  effect: destructive
  inputs: {entry_id: string}
list-devices:
  description: Speakers and apps available for playback.
  effect: read
  outputs: {devices: [{device_id: string, name: string}]}
transfer-playback:
  description: Continue the current music on another device.
  effect: write
  inputs: {device_id: string}
