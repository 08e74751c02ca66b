search_players:
  description: Query the player index by name.
  effect: read
  inputs: {name: string}
  outputs: {data: [{player_id: integer, name: string}]}
get_player:
  description: Returns the biographical record of a player, including birth date, height, position and current club.
  effect: read
  inputs: {player_id: integer}
  outputs: {name: string, born: date, height: integer, foot: string, position: string, club_id: integer}
get_player_transfers:
  description: Returns the transfer and loan history of a player with fees.
  effect: read
  inputs: {player_id: integer}
  outputs: {data: [{from_club_id: integer, to_club_id: integer, fee: number, date: date}]}
get_player_statistics:
  description: Returns aggregated appearances, goals, assists and cards of a player by season.
  effect: read
  inputs: {player_id: integer, "season?": string}
  outputs: {appearances: integer, goals: integer, assists: integer, cards: integer}
get_player_injuries:
  description: Returns current and past injuries of a player with expected return dates.
  effect: read
  inputs: {player_id: integer}
  outputs: {data: [{type: string, since: date, return: date}]}
get_player_similar:
  description: Returns players with a comparable performance profile.
  effect: read
  inputs: {player_id: integer}
  outputs: {data: [{player_id: integer, name: string}]}
get_players_trending:
  description: Returns the most viewed players of the past 24 hours.
  effect: read
  outputs: {data: [{player_id: integer, name: string}]}
search_clubs:
  description: Query the club index by name or city.
  effect: read
  inputs: {name: string}
  outputs: {data: [{club_id: integer, name: string}]}
get_club:
  description: Returns the founding year and colours of a club with references to its coach, venue and league.
  effect: read
  inputs: {club_id: integer}
  outputs: {name: string, founded: integer, colours: string, coach_id: integer, venue_id: integer, league_id: integer}
get_club_squad:
  description: Returns the players currently registered with a club.
  effect: read
  inputs: {club_id: integer}
  outputs: {data: [{player_id: integer, name: string, number: integer, position: string}]}
get_club_fixtures:
  description: Returns the scheduled future matches of a club.
  effect: read
  inputs: {club_id: integer}
  outputs: {data: [{match_id: integer, opponent_club_id: integer, kickoff: datetime}]}
get_club_results:
  description: Returns the completed matches of a club with final scores.
  effect: read
  inputs: {club_id: integer}
  outputs: {data: [{match_id: integer, opponent_club_id: integer, score: string}]}
get_club_transfers:
  description: Returns incoming and outgoing transfers of a club.
  effect: read
  inputs: {club_id: integer, "season?": string}
  outputs: {data: [{player_id: integer, name: string, direction: string, fee: number}]}
get_club_trophies:
  description: Returns the honours awarded to a club.
  effect: read
  inputs: {club_id: integer}
  outputs: {data: [{league_id: integer, title: string, season: string}]}
search_leagues:
  description: Query competitions by name or country.
  effect: read
  inputs: {name: string}
  outputs: {data: [{league_id: integer, name: string}]}
get_league_standings:
  description: Returns the classification table of a competition.
  effect: read
  inputs: {league_id: integer}
  outputs: {data: [{club_id: integer, name: string, rank: integer, points: integer}]}
get_league_top_scorers:
  description: Returns the players of a competition ranked by goals.
  effect: read
  inputs: {league_id: integer}
  outputs: {data: [{player_id: integer, name: string, goals: integer}]}
get_match:
  description: Returns the score and attendance of a match with references to its referee and venue.
  effect: read
  inputs: {match_id: integer}
  outputs: {score: string, attendance: integer, referee_id: integer, venue_id: integer}
get_match_lineups:
  description: Returns the starting elevens, benches and formations of a match.
  effect: read
  inputs: {match_id: integer}
  outputs: {formations: "string[]", data: [{player_id: integer, name: string, starter: boolean}]}
get_match_events:
  description: Returns the timeline of goals, bookings and substitutions in a match.
  effect: read
  inputs: {match_id: integer}
  outputs: {data: [{minute: integer, type: string, player_id: integer, name: string}]}
get_matches_live:
  description: Returns all matches currently in progress.
  effect: read
  outputs: {data: [{match_id: integer, teams: string, score: string}]}
get_transfers_latest:
  description: Returns the most recently confirmed transfers across all competitions.
  effect: read
  outputs: {data: [{player_id: integer, name: string, to_club_id: integer}]}
search_coaches:
  description: Query the coach index by name.
  effect: read
  inputs: {name: string}
  outputs: {data: [{coach_id: integer, name: string}]}
get_coach_career:
  description: Returns the appointments held by a coach.
  effect: read
  inputs: {coach_id: integer}
  outputs: {data: [{club_id: integer, club: string, from: date, to: date}]}
get_venue:
  description: Returns the address, capacity and surface of a stadium.
  effect: read
  inputs: {venue_id: integer}
  outputs: {name: string, address: string, capacity: integer, surface: string}
get_referee:
  description: Returns the profile and disciplinary averages of a referee.
  effect: read
  inputs: {referee_id: integer}
  outputs: {name: string, cards_per_match: number, penalties_per_match: number}
get_user_follows:
  description: Returns the clubs followed by the authenticated user.
  effect: read
  outputs: {data: [{follow_id: string, club_id: integer, name: string}]}
post_user_follow:
  description: Subscribes the authenticated user to notifications about a club.
  effect: write
  inputs: {club_id: integer}
  outputs: {follow_id: string}
delete_user_follow:
  description: Removes a club subscription of the authenticated user.
  effect: destructive
  inputs: {follow_id: string}
