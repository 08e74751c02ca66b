catalog_works_search: {description: "Search compositions by title, nickname or catalogue number.", effect: read, inputs: {q: string}}
catalog_works_show: {description: "Fetch a composition's attributes and the people connected with its creation.", effect: read, inputs: {work_id: string}}
catalog_works_recordings: {description: "Fetch recordings of a composition, most popular first.", effect: read, inputs: {work_id: string}}
catalog_works_text: {description: "Fetch the sung text with translations.", effect: read, inputs: {work_id: string}}
catalog_works_score: {description: "Fetch notated editions as PDF.", effect: read, inputs: {work_id: string}}
catalog_recordings_show: {description: "Fetch session data for a recording.", effect: read, inputs: {recording_id: string}}
catalog_recordings_credits: {description: "Fetch the individual participants in a recording with their function or instrument.", effect: read, inputs: {recording_id: string}}
catalog_artists_search: {description: "Search composers, writers and performers by name.", effect: read, inputs: {q: string}}
catalog_artists_show: {description: "Fetch a person's biography.", effect: read, inputs: {artist_id: string}}
catalog_artists_works: {description: "Fetch compositions written by a person.", effect: read, inputs: {artist_id: string}}
catalog_artists_recordings: {description: "Fetch recordings on which a person performs.", effect: read, inputs: {artist_id: string}}
catalog_artists_events: {description: "Fetch a performer's forthcoming public appearances.", effect: read, inputs: {artist_id: string}}
catalog_ensembles_search: {description: "Search orchestras, choirs and chamber groups.", effect: read, inputs: {q: string}}
catalog_ensembles_show: {description: "Fetch an ensemble's profile and principals.", effect: read, inputs: {ensemble_id: string}}
catalog_releases_new: {description: "Fetch recently issued recordings.", effect: read}
me_favorites_index: {description: "Fetch the user's saved recordings.", effect: read}
me_favorites_create: {description: "Save a recording for the user.", effect: write, inputs: {recording_id: string}}
me_favorites_destroy: {description: "Remove a saved recording.", effect: write, inputs: {recording_id: string}}
me_follows_create: {description: "Follow a person or ensemble.", effect: write, inputs: {"artist_id?": string, "ensemble_id?": string}}
me_history_index: {description: "Fetch recently played recordings.", effect: read}
me_player_show: {description: "Fetch the item being played.", effect: read}
me_player_play: {description: "Begin playback of a recording, or resume.", effect: write, inputs: {"recording_id?": string}}
me_player_pause: {description: "Halt playback.", effect: write}
me_player_next: {description: "Advance to the following track.", effect: write}
me_player_volume: {description: "Change the output level.", effect: write, inputs: {change: integer}}
me_queue_create: {description: "Append a recording to the play queue.", effect: write, inputs: {recording_id: string}}
