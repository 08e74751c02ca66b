drivers_list: {description: "List drivers. Supports filtering by name.", effect: read, inputs: {"name?": string}}
drivers_retrieve: {description: "Retrieve personal information and current affiliation for a driver.", effect: read, inputs: {driver_id: string}}
drivers_stats_retrieve: {description: "Retrieve aggregated career totals for a driver.", effect: read, inputs: {driver_id: string}}
drivers_contracts_list: {description: "List a driver's past and present engagements.", effect: read, inputs: {driver_id: string}}
teams_list: {description: "List constructors. Supports filtering by name.", effect: read, inputs: {"name?": string}}
teams_retrieve: {description: "Retrieve a constructor's profile.", effect: read, inputs: {team_id: string}}
teams_drivers_list: {description: "List the current line-up of a constructor, including reserves.", effect: read, inputs: {team_id: string}}
teams_staff_list: {description: "List management and technical personnel of a constructor.", effect: read, inputs: {team_id: string}}
teams_cars_list: {description: "List the chassis entered by a constructor, by season.", effect: read, inputs: {team_id: string}}
staff_retrieve: {description: "Retrieve the biography of a non-driving team member.", effect: read, inputs: {staff_id: string}}
cars_retrieve: {description: "Retrieve the technical specification of a chassis.", effect: read, inputs: {car_id: string}}
engines_retrieve: {description: "Retrieve the specification of a power unit.", effect: read, inputs: {engine_id: string}}
circuits_list: {description: "List circuits by name or country.", effect: read, inputs: {"q?": string}}
circuits_retrieve: {description: "Retrieve layout and location data for a circuit.", effect: read, inputs: {circuit_id: string}}
circuits_records_list: {description: "List the best times ever set at a circuit.", effect: read, inputs: {circuit_id: string}}
races_list: {description: "List championship rounds by season or event name.", effect: read, inputs: {"season?": integer, "name?": string}}
races_latest_retrieve: {description: "Retrieve the most recently completed round.", effect: read}
races_next_retrieve: {description: "Retrieve the upcoming round and its start time.", effect: read}
races_results_list: {description: "List the final classification of a round, including non-finishers.", effect: read, inputs: {race_id: string}}
races_qualifying_list: {description: "List the qualifying order of a round.", effect: read, inputs: {race_id: string}}
races_pitstops_list: {description: "List stops made during a round, with duration and compound.", effect: read, inputs: {race_id: string}}
races_penalties_list: {description: "List stewards' decisions for a round.", effect: read, inputs: {race_id: string}}
races_weather_retrieve: {description: "Retrieve observed or forecast conditions for a round.", effect: read, inputs: {race_id: string}}
standings_drivers_list: {description: "List the drivers' championship table for a season.", effect: read, inputs: {"season?": integer}}
standings_teams_list: {description: "List the constructors' championship table for a season.", effect: read, inputs: {"season?": integer}}
