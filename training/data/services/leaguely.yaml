find-teams:
  description: Look up teams in the league by name or division.
  effect: read
  inputs: {q: string}
  outputs: {teams: [{team_id: string, name: string}]}
register-team:
  description: Enter a new team for the season.
  effect: write
  inputs: {name: string, "division?": string}
withdraw-team:
  description: Pull a team out for the rest of the season. Its results are voided.
  effect: destructive
  inputs: {team_id: string}
get-roster:
  description: Players on a team.
  effect: read
  inputs: {team_id: string}
  outputs: {players: [{player_id: string, name: string, shirt: integer}]}
add-player:
  description: Sign a new player to a team.
  effect: write
  inputs: {team_id: string, name: string}
release-player:
  description: Take a player off the roster for good.
  effect: destructive
  inputs: {player_id: string}
suspend-player:
  description: Ban a player for a number of games.
  effect: write
  inputs: {player_id: string, games: integer}
get-player-stats:
  description: Goals, cards and appearances of one player.
  effect: read
  inputs: {player_id: string}
  outputs: {goals: integer, cards: integer, games: integer}
list-fixtures:
  description: Matches by date or team name.
  effect: read
  inputs: {"day?": date, "team_name?": string}
  outputs: {matches: [{match_id: string, home: string, away: string, kickoff: datetime}]}
reschedule-match:
  description: Give a match a new time or pitch.
  effect: write
  inputs: {match_id: string, "kickoff?": datetime, "pitch?": string}
forfeit-match:
  description: Award an unplayed match against the side that cannot play.
  effect: write
  inputs: {match_id: string, side: home|away}
record-score:
  description: Enter a final result.
  effect: write
  inputs: {match_id: string, home: integer, away: integer}
get-standings:
  description: The league table.
  effect: read
  inputs: {"division?": string}
  outputs: {rows: [{team: string, points: integer}]}
list-referees:
  description: Match officials and their free days.
  effect: read
  outputs: {referees: [{referee_id: string, name: string, free: "string[]"}]}
assign-referee:
  description: Put an official in charge of a match.
  effect: write
  inputs: {match_id: string, referee_id: string}
message-team:
  description: Send a notice to all players of a team.
  effect: write
  inputs: {team_id: string, text: string}
