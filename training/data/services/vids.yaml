GetVideos: {description: Search all public videos., effect: read, inputs: {q: string}}
GetMeVideos: {description: List my own uploads., effect: read, inputs: {"title?": string}}
PostVideos: {description: Upload a video file., effect: write, inputs: {file: string, title: string}}
PatchVideosId: {description: "Edit title, description or tags.", effect: write, inputs: {videoId: string, "title?": string, "description?": string, "tags?": "string[]"}}
PutVideosIdVisibility: {description: Set who can watch., effect: write, inputs: {videoId: string, level: public|unlisted|private}}
PutVideosIdThumbnail: {description: Replace preview image., effect: write, inputs: {videoId: string, image: string}}
DeleteVideosId: {description: Erase a video permanently., effect: destructive, inputs: {videoId: string}}
GetVideosIdStats: {description: "Views, watch time and earnings of one video.", effect: read, inputs: {videoId: string}}
GetMeStats: {description: "Channel totals: subscribers, views, earnings.", effect: read, inputs: {"from?": date}}
GetVideosIdCaptions: {description: List subtitle tracks., effect: read, inputs: {videoId: string}}
PostVideosIdCaptions: {description: Generate a subtitle track., effect: write, inputs: {videoId: string, language: string}}
GetCaptionsTrackFile: {description: Download a subtitle track., effect: read, inputs: {trackId: string}}
DeleteCaptionsTrack: {description: Delete a subtitle track., effect: destructive, inputs: {trackId: string}}
GetPlaylists: {description: List my playlists., effect: read}
PostPlaylists: {description: Create an empty playlist., effect: write, inputs: {name: string}}
GetPlaylistsIdEntries: {description: Entries of a playlist., effect: read, inputs: {playlistId: string}}
PostPlaylistsIdEntries: {description: Append video to playlist., effect: write, inputs: {playlistId: string, videoId: string}}
DeletePlaylistEntriesEntry: {description: Take an entry off its playlist. The video stays online., effect: destructive, inputs: {entryId: string}}
