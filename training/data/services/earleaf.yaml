search-audiobooks: {description: "Get catalog information about audiobooks that match a keyword string.", effect: read, inputs: {q: string}, outputs: {items: [{book_id: string, title: string}]}}
search-contributors: {description: "Get catalog information about people that match a name.", effect: read, inputs: {q: string}, outputs: {items: [{person_id: string, name: string}]}}
get-an-audiobook: {description: "Get catalog information for a single audiobook.", effect: read, inputs: {book_id: string}, outputs: {summary: string, duration: integer, abridged: boolean, series_id: string, publisher_id: string}}
get-audiobook-contributors: {description: "Get the people credited on an audiobook and the capacity in which they took part.", effect: read, inputs: {book_id: string}, outputs: {items: [{person_id: string, name: string, role: string}]}}
get-audiobook-chapters: {description: "Get the table of contents of an audiobook.", effect: read, inputs: {book_id: string}, outputs: {items: [{chapter_id: string, title: string}]}}
get-audiobook-reviews: {description: "Get listener ratings and comments.", effect: read, inputs: {book_id: string}}
get-similar-audiobooks: {description: "Get recommendations seeded by one audiobook.", effect: read, inputs: {book_id: string}, outputs: {items: [{book_id: string, title: string}]}}
get-a-series: {description: "Get the volumes of a series in reading order.", effect: read, inputs: {series_id: string}, outputs: {items: [{book_id: string, title: string}]}}
get-a-contributor: {description: "Get biographical information for a single person.", effect: read, inputs: {person_id: string}, outputs: {born: date, hometown: string, bio: string}}
get-contributors-audiobooks: {description: "Get the titles on which a person is credited.", effect: read, inputs: {person_id: string}, outputs: {items: [{book_id: string, title: string, year: integer}]}}
get-a-publisher: {description: "Get information about a publishing house.", effect: read, inputs: {publisher_id: string}, outputs: {name: string, country: string, website: string}}
get-charts: {description: "Get the most listened titles, optionally by genre.", effect: read, inputs: {"genre?": string}, outputs: {items: [{book_id: string, title: string}]}}
get-users-library: {description: "Get the audiobooks saved by the current user, with progress.", effect: read, outputs: {items: [{book_id: string, title: string, percent: number}]}}
save-audiobooks-user: {description: "Save audiobooks to the current user's library.", effect: write, inputs: {book_ids: "string[]"}}
remove-audiobooks-user: {description: "Remove audiobooks from the current user's library.", effect: destructive, inputs: {book_ids: "string[]"}}
get-followed: {description: "Get the people the current user follows.", effect: read, outputs: {items: [{person_id: string, name: string}]}}
follow-contributor: {description: "Add the current user as a follower of a person.", effect: write, inputs: {person_id: string}}
unfollow-contributor: {description: "Remove the current user as a follower of a person.", effect: write, inputs: {person_id: string}}
get-playback-state: {description: "Get the item currently playing and its position.", effect: read, outputs: {book_id: string, title: string, position: integer}}
start-playback: {description: "Start a title or chapter, or resume when none is given.", effect: write, inputs: {"book_id?": string, "chapter_id?": string, "device_id?": string}}
pause-playback: {description: "Pause playback on the active device.", effect: write}
seek-playback: {description: "Move the position by a relative offset.", effect: write, inputs: {seconds: integer}}
set-playback-rate: {description: "Set the rate of playback.", effect: write, inputs: {rate: number}}
set-sleep-timer: {description: "Schedule playback to end after an interval.", effect: write, inputs: {minutes: integer}}
get-devices: {description: "Get the user's available output devices.", effect: read, outputs: {items: [{device_id: string, name: string}]}}
get-queue: {description: "Get the titles in the user's queue.", effect: read, outputs: {items: [{book_id: string, title: string}]}}
add-to-queue: {description: "Add a title to the end of the user's queue.", effect: write, inputs: {book_id: string}}
