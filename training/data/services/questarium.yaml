get_v2_games: {description: "Get a list of games matching a search phrase.", effect: read, inputs: {search: string}, outputs: {results: [{game_id: string, name: string}]}}
get_v2_games_by_id: {description: "Get details of the game.", effect: read, inputs: {game_id: string}, outputs: {released: date, platforms: "string[]", age_rating: string, playtime: integer, studio_id: string}}
get_v2_games_team: {description: "Get a list of individuals who took part in making the game, with positions.", effect: read, inputs: {game_id: string}, outputs: {results: [{person_id: string, name: string, position: string}]}}
get_v2_games_franchise: {description: "Get a list of games that are part of the same series, in order.", effect: read, inputs: {game_id: string}, outputs: {results: [{game_id: string, name: string}]}}
get_v2_games_additions: {description: "Get downloadable content and editions for the game.", effect: read, inputs: {game_id: string}, outputs: {results: [{game_id: string, name: string}]}}
get_v2_games_offers: {description: "Get store listings for the game.", effect: read, inputs: {game_id: string}, outputs: {results: [{store: string, price: number}]}}
get_v2_games_requirements: {description: "Get minimum and recommended hardware.", effect: read, inputs: {game_id: string}}
get_v2_games_media: {description: "Get videos and still images for the game.", effect: read, inputs: {game_id: string}}
get_v2_games_scores: {description: "Get aggregated critic and player opinion.", effect: read, inputs: {game_id: string}}
get_v2_charts: {description: "Get the games with the most active players.", effect: read, outputs: {results: [{game_id: string, name: string}]}}
get_v2_people: {description: "Get a list of creators matching a name.", effect: read, inputs: {search: string}, outputs: {results: [{person_id: string, name: string}]}}
get_v2_people_by_id: {description: "Get personal details of the creator.", effect: read, inputs: {person_id: string}, outputs: {born: date, country: string, bio: string}}
get_v2_people_games: {description: "Get the games that credit the creator.", effect: read, inputs: {person_id: string}, outputs: {results: [{game_id: string, name: string}]}}
get_v2_studios: {description: "Get a list of development companies matching a name.", effect: read, inputs: {search: string}, outputs: {results: [{studio_id: string, name: string}]}}
get_v2_studios_by_id: {description: "Get details of the company.", effect: read, inputs: {studio_id: string}, outputs: {city: string, headcount: integer, parent: string, founder_person_id: string}}
get_v2_studios_games: {description: "Get released and announced games of the company.", effect: read, inputs: {studio_id: string}, outputs: {results: [{game_id: string, name: string}]}}
get_v2_me_library: {description: "Get the games owned by the signed-in user, with time spent.", effect: read, outputs: {results: [{game_id: string, name: string, hours: number}]}}
patch_v2_me_library: {description: "Update the play status of a game.", effect: write, inputs: {game_id: string, status: playing|completed|abandoned}}
get_v2_me_wishlist: {description: "Get the signed-in user's wishlist.", effect: read, outputs: {results: [{game_id: string, name: string}]}}
post_v2_me_wishlist: {description: "Add a game to the wishlist.", effect: write, inputs: {game_id: string}}
delete_v2_me_wishlist: {description: "Remove a game from the wishlist.", effect: write, inputs: {game_id: string}}
get_v2_me_session: {description: "Get the game the signed-in user is currently running.", effect: read, outputs: {game_id: string, name: string, since: datetime}}
get_v2_me_achievements: {description: "Get the user's unlock progress for a game.", effect: read, inputs: {game_id: string}}
post_v2_me_downloads: {description: "Append a game to the installation queue.", effect: write, inputs: {game_id: string}}
get_v2_me_downloads: {description: "Get the state of the installation queue.", effect: read}
put_v2_me_follows: {description: "Subscribe to news from a creator or a company.", effect: write, inputs: {"person_id?": string, "studio_id?": string}}
