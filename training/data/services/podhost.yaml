ListShows:
  description: Lists the podcasts in this account.
  effect: read
  outputs: {Shows: [{ShowId: string, Title: string, FeedUrl: string}]}
CreateShow:
  description: Starts a new podcast with its own feed.
  effect: write
  inputs: {Title: string}
  outputs: {ShowId: string}
UpdateShow:
  description: Changes the name, artwork or category of a whole podcast. Episodes are not affected.
  effect: write
  inputs: {ShowId: string, "Title?": string, "Artwork?": string, "Category?": string}
SubmitShowToDirectory:
  description: Asks a listening app or directory to carry the podcast.
  effect: write
  inputs: {ShowId: string, Directory: string}
GetShowAudience:
  description: Returns followers, countries and apps across a whole podcast.
  effect: read
  inputs: {ShowId: string}
  outputs: {Followers: integer, Countries: "string[]", Apps: "string[]"}
SearchEpisodes:
  description: Finds episodes in any of your podcasts by title, guest or state.
  effect: read
  inputs: {Query: string}
  outputs: {Episodes: [{EpisodeId: string, Title: string, State: string}]}
CreateEpisodeDraft:
  description: Uploads audio as a draft. Listeners see nothing until it is published.
  effect: write
  inputs: {ShowId: string, Audio: string, "Title?": string}
  outputs: {EpisodeId: string}
PublishEpisode:
  description: Releases an episode now or at a given time.
  effect: write
  inputs: {EpisodeId: string, "At?": datetime}
UnpublishEpisode:
  description: Takes an episode out of the feed and back to draft. Audio and statistics are kept.
  effect: write
  inputs: {EpisodeId: string}
DeleteEpisode:
  description: Destroys an episode, its audio and its statistics.
  effect: destructive
  inputs: {EpisodeId: string}
ReplaceEpisodeAudio:
  description: Swaps the sound file of an existing episode.
  effect: write
  inputs: {EpisodeId: string, Audio: string}
GetEpisodeDownloads:
  description: Returns plays and completion rate of one episode.
  effect: read
  inputs: {EpisodeId: string}
  outputs: {Downloads: integer, Completion: number}
GetTranscript:
  description: Returns the spoken words of an episode as text.
  effect: read
  inputs: {EpisodeId: string}
  outputs: {Text: string}
ListAdBreaks:
  description: Lists the advertising slots in an episode.
  effect: read
  inputs: {EpisodeId: string}
  outputs: {Breaks: [{BreakId: string, Second: integer, Sponsor: string}]}
InsertAdBreak:
  description: Adds an advertising slot.
  effect: write
  inputs: {EpisodeId: string, Second: integer, "Sponsor?": string}
MoveAdBreak:
  description: Changes where a slot plays.
  effect: write
  inputs: {BreakId: string, Second: integer}
RemoveAdBreak:
  description: Deletes one advertising slot.
  effect: destructive
  inputs: {BreakId: string}
