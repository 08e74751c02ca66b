apiPlayerSearch: {description: "Find players by full or partial name.", effect: read, inputs: {term: string}, outputs: {players: [{playerId: string, name: string}]}}
apiPlayer: {description: "Read the public data of a player.", effect: read, inputs: {playerId: string}, outputs: {born: date, title: string, federationId: string, clubId: string}}
apiPlayerRatings: {description: "Read the rating history of a player for all time controls.", effect: read, inputs: {playerId: string}}
apiPlayerGames: {description: "List the games of a player, most recent first.", effect: read, inputs: {playerId: string}, outputs: {games: [{gameId: string, opponent: string, result: string}]}}
apiPlayerAssociates: {description: "List people linked to a player in a training or family capacity.", effect: read, inputs: {playerId: string}, outputs: {people: [{playerId: string, name: string, relation: string}]}}
apiPlayerRepertoire: {description: "List the openings a player uses, by frequency and colour.", effect: read, inputs: {playerId: string}, outputs: {openings: [{openingId: string, name: string}]}}
apiPlayerBooks: {description: "List the publications of a player.", effect: read, inputs: {playerId: string}}
apiCrosstable: {description: "Read the lifetime score between two players.", effect: read, inputs: {playerId1: string, playerId2: string}}
apiLeaderboard: {description: "Read the top-rated players of a category.", effect: read, inputs: {"category?": open|women|junior|blitz}, outputs: {players: [{playerId: string, name: string}]}}
apiChampions: {description: "List world title holders in order of reign.", effect: read, outputs: {players: [{playerId: string, name: string, years: string}]}}
apiTournamentSearch: {description: "Find events by name and year.", effect: read, inputs: {term: string}, outputs: {events: [{tournamentId: string, name: string}]}}
apiTournamentLive: {description: "List events in progress.", effect: read, outputs: {events: [{tournamentId: string, name: string}]}}
apiTournament: {description: "Read the format, location, purse and officials of an event.", effect: read, inputs: {tournamentId: string}, outputs: {city: string, timeControl: string, prizeFund: number, arbiter: string}}
apiTournamentStandings: {description: "Read the ranking of participants in an event.", effect: read, inputs: {tournamentId: string}, outputs: {rows: [{playerId: string, name: string, points: number}]}}
apiTournamentPairings: {description: "Read the boards of a round.", effect: read, inputs: {tournamentId: string, "round?": integer}, outputs: {boards: [{gameId: string, white: string, black: string}]}}
apiGame: {description: "Read the header data of one game.", effect: read, inputs: {gameId: string}, outputs: {whiteId: string, blackId: string, result: string, openingId: string, tournamentId: string}}
apiGamePgn: {description: "Export the move text of one game.", effect: read, inputs: {gameId: string}}
apiGameAnalysis: {description: "Read the engine evaluation of a game, with errors flagged and accuracy per side.", effect: read, inputs: {gameId: string}}
apiOpeningSearch: {description: "Find openings by name or code.", effect: read, inputs: {term: string}, outputs: {openings: [{openingId: string, name: string}]}}
apiOpening: {description: "Read the defining line and origin of an opening.", effect: read, inputs: {openingId: string}, outputs: {moves: string, originatorPlayerId: string}}
apiOpeningStats: {description: "Read the distribution of outcomes for an opening.", effect: read, inputs: {openingId: string}}
apiOpeningGames: {description: "List notable games in an opening.", effect: read, inputs: {openingId: string}, outputs: {games: [{gameId: string, label: string}]}}
apiClub: {description: "Read the details of a club.", effect: read, inputs: {clubId: string}, outputs: {name: string, address: string, founded: integer, captainPlayerId: string}}
apiFederation: {description: "Read the details of a national governing body.", effect: read, inputs: {federationId: string}, outputs: {president: string, members: integer}}
apiPuzzleDaily: {description: "Read the puzzle of the day and its source game.", effect: read, outputs: {fen: string, solution: string, gameId: string}}
