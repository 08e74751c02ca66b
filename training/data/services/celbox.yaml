GetAnimeSearch: {description: "Searches animated series and films by title.", effect: read, inputs: {q: string}, outputs: {data: [{animeId: string, title: string}]}}
GetAnimeById: {description: "Returns the anime resource.", effect: read, inputs: {animeId: string}, outputs: {synopsis: string, aired: date, rating: string, score: number, source: string, studioId: string}}
GetAnimeStaff: {description: "Returns production personnel and their positions.", effect: read, inputs: {animeId: string}, outputs: {data: [{personId: string, name: string, position: string}]}}
GetAnimeCharacters: {description: "Returns the characters of an entry and their role in the story.", effect: read, inputs: {animeId: string}, outputs: {data: [{characterId: string, name: string, role: string}]}}
GetAnimeEpisodes: {description: "Returns the episode list.", effect: read, inputs: {animeId: string}, outputs: {data: [{episodeId: string, number: integer, filler: boolean}]}}
GetAnimeRelations: {description: "Returns entries in the same continuity.", effect: read, inputs: {animeId: string}, outputs: {data: [{animeId: string, title: string, relation: string}]}}
GetAnimeThemes: {description: "Returns opening and ending music with performers.", effect: read, inputs: {animeId: string}, outputs: {data: [{song: string, personId: string, name: string}]}}
GetAnimeRecommendations: {description: "Returns entries liked by the same audience.", effect: read, inputs: {animeId: string}, outputs: {data: [{animeId: string, title: string}]}}
GetSeasonNow: {description: "Returns entries currently airing, by popularity.", effect: read, outputs: {data: [{animeId: string, title: string}]}}
GetCharactersSearch: {description: "Searches characters by name.", effect: read, inputs: {q: string}, outputs: {data: [{characterId: string, name: string}]}}
GetCharacterById: {description: "Returns the in-story profile of a character.", effect: read, inputs: {characterId: string}, outputs: {age: integer, height: integer, about: string, animeId: string}}
GetCharacterVoices: {description: "Returns the performers of a character per language.", effect: read, inputs: {characterId: string}, outputs: {data: [{personId: string, name: string, language: string}]}}
GetPeopleSearch: {description: "Searches industry people by name.", effect: read, inputs: {q: string}, outputs: {data: [{personId: string, name: string}]}}
GetPersonById: {description: "Returns the person resource.", effect: read, inputs: {personId: string}, outputs: {birthday: date, hometown: string, agency: string}}
GetPersonAnime: {description: "Returns the entries a person is credited on.", effect: read, inputs: {personId: string}, outputs: {data: [{animeId: string, title: string}]}}
GetStudioById: {description: "Returns a production company and its catalogue.", effect: read, inputs: {studioId: string}, outputs: {name: string, established: integer, animeIds: "string[]"}}
GetMeList: {description: "Returns the user's list with status, score and progress.", effect: read, outputs: {data: [{animeId: string, title: string, status: string, score: integer}]}}
PutMeListEntry: {description: "Creates or updates a list entry.", effect: write, inputs: {animeId: string, "status?": planned|watching|completed|dropped, "score?": integer}}
DeleteMeListEntry: {description: "Erases a list entry and its progress.", effect: destructive, inputs: {animeId: string}}
PutMeFollow: {description: "Follows a person.", effect: write, inputs: {personId: string}}
GetMePlayer: {description: "Returns what the user is streaming.", effect: read, outputs: {animeId: string, episodeId: string, title: string}}
PutMePlayerPlay: {description: "Streams an episode, or resumes.", effect: write, inputs: {"episodeId?": string}}
PutMePlayerPause: {description: "Pauses the stream.", effect: write}
PutMePlayerTracks: {description: "Selects audio and caption languages.", effect: write, inputs: {"audio?": string, "captions?": string}}
PostMeQueue: {description: "Appends a whole entry to the watch queue.", effect: write, inputs: {animeId: string}}
