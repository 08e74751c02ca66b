evalPosition:
  description: Engine score and best move for a chess position. One position only; to go through a finished game move by move use reviewGame.
  effect: read
  inputs: {position: string (FEN or moves)}
nameOpening:
  description: Identify an opening and its usual continuations from the first moves.
  effect: read
  inputs: {moves: string}
drawBoard:
  description: Render a diagram.
  effect: read
  inputs: {position: string}
pastGames:
  description: Finished games of a player with ids, opponents and results.
  effect: read
  inputs: {"player?": string}
reviewGame:
  description: Mark the blunders and missed chances in a finished game. Takes about half a minute. Refused for games still in progress, to keep play fair.
  effect: read
  inputs: {gameId: string}
exportPgn:
  description: Plain move record of a game, without comments.
  effect: read
  inputs: {gameId: string}
ongoingGames:
  description: The user's unfinished games with ids, clocks and whose turn it is.
  effect: read
playMove:
  description: Make a move.
  effect: write
  inputs: {gameId: string, move: string}
offerDraw:
  description: Propose a draw to the opponent.
  effect: write
  inputs: {gameId: string}
resign:
  description: Concede a game.
  effect: destructive
  inputs: {gameId: string}
challenge:
  description: Invite a player to a new game.
  effect: write
  inputs: {player: string, "clock?": bullet|blitz|rapid|daily}
ratingCard:
  description: A player's ratings and their trend.
  effect: read
  inputs: {"player?": string}
nextPuzzle:
  description: Serve a tactics exercise.
  effect: read
  inputs: {"theme?": string}
listArenas:
  description: Upcoming tournaments with ids.
  effect: read
joinArena:
  description: Enter a tournament.
  effect: write
  inputs: {arenaId: string}
