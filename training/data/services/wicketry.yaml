v1_player_lookup_get: {description: "Resolve a name to player or coach records.", effect: read, inputs: {name: string}}
v1_player_profile_get: {description: "Provides personal attributes and playing style.", effect: read, inputs: {person_key: string}}
v1_player_batting_get: {description: "Provides career batting aggregates by format.", effect: read, inputs: {person_key: string}}
v1_player_bowling_get: {description: "Provides career bowling aggregates by format.", effect: read, inputs: {person_key: string}}
v1_player_matches_get: {description: "Provides a player's appearances in date order.", effect: read, inputs: {person_key: string}}
v1_player_availability_get: {description: "Provides fitness and disciplinary status.", effect: read, inputs: {person_key: string}}
v1_team_lookup_get: {description: "Resolve a name to cricket teams.", effect: read, inputs: {name: string}}
v1_team_profile_get: {description: "Provides a team's history, honours and home venue.", effect: read, inputs: {team_key: string}}
v1_team_squad_get: {description: "Provides players and support staff with their designations.", effect: read, inputs: {team_key: string}}
v1_team_fixtures_get: {description: "Provides a team's future matches.", effect: read, inputs: {team_key: string}}
v1_team_results_get: {description: "Provides a team's concluded matches and outcomes.", effect: read, inputs: {team_key: string}}
v1_match_live_get: {description: "Provides matches in play with running totals.", effect: read}
v1_match_summary_get: {description: "Provides the toss, venue and individual award of a match.", effect: read, inputs: {match_key: string}}
v1_match_scorecard_get: {description: "Provides individual figures for each innings.", effect: read, inputs: {match_key: string}}
v1_match_commentary_get: {description: "Provides a delivery-level text feed.", effect: read, inputs: {match_key: string}}
v1_match_officials_get: {description: "Provides the officials appointed to a match.", effect: read, inputs: {match_key: string}}
v1_match_clips_get: {description: "Provides video of key moments.", effect: read, inputs: {match_key: string}}
v1_ground_lookup_get: {description: "Resolve a name or city to venues.", effect: read, inputs: {name: string}}
v1_ground_profile_get: {description: "Provides location, capacity and facilities.", effect: read, inputs: {ground_key: string}}
v1_ground_conditions_get: {description: "Provides the surface report and local forecast.", effect: read, inputs: {ground_key: string}}
v1_league_lookup_get: {description: "Resolve a name and year to competitions.", effect: read, inputs: {name: string}}
v1_league_table_get: {description: "Provides the standings of a competition.", effect: read, inputs: {league_key: string}}
v1_league_leaders_get: {description: "Provides the top individual performers of a competition by metric.", effect: read, inputs: {league_key: string}}
v1_rankings_get: {description: "Provides world rankings of players by discipline.", effect: read, inputs: {discipline: batting|bowling|allround}}
