dns_lookup: {description: Resolve a hostname to its records., effect: read, inputs: {host: string, "type?": A|AAAA|MX|TXT}}
dns_reverse: {description: Hostname registered for an IP address., effect: read, inputs: {ip: string}}
cidr_range: {description: First and last address and host count of a subnet., effect: read, inputs: {cidr: string}}
cidr_contains: {description: Test whether an address lies in a subnet., effect: read, inputs: {cidr: string, ip: string}}
epoch_to_iso: {description: Unix timestamp to calendar time., effect: read, inputs: {epoch: integer}}
iso_to_epoch: {description: Calendar time to Unix timestamp., effect: read, inputs: {time: datetime}}
ua_parse: {description: Browser and device from a user-agent string., effect: read, inputs: {ua: string}}
http_status_explain: {description: Meaning of an HTTP response code., effect: read, inputs: {code: integer}}
recipe_scale: {description: Resize ingredient amounts to a new number of servings., effect: read, inputs: {ingredients: "string[]", from: integer, to: integer}}
cups_to_grams: {description: Weight of an ingredient measured by volume., effect: read, inputs: {ingredient: string, amount: number, unit: cup|tbsp|tsp}}
ingredient_substitute: {description: Replacements for a missing ingredient., effect: read, inputs: {ingredient: string}}
wind_chill: {description: Perceived temperature in cold wind., effect: read, inputs: {temp: number, wind: number}}
heat_index: {description: Perceived temperature in humid heat., effect: read, inputs: {temp: number, humidity: number}}
dew_point: {description: Temperature at which moisture condenses., effect: read, inputs: {temp: number, humidity: number}}
chord_notes: {description: Spell the notes of a chord., effect: read, inputs: {chord: string}}
chord_identify: {description: Name the chord that given notes form., effect: read, inputs: {notes: "string[]"}}
chord_transpose: {description: Shift a progression to another key., effect: read, inputs: {chords: "string[]", semitones: integer}}
paint_needed: {description: Litres of paint for a wall area., effect: read, inputs: {area: number, "coats?": integer}}
tiles_needed: {description: Tile count for a surface with waste., effect: read, inputs: {area: number, tileSize: string}}
concrete_volume: {description: Concrete required for a slab or footing., effect: read, inputs: {length: number, width: number, depth: number}}
isbn_lookup: {description: Book details for an ISBN., effect: read, inputs: {isbn: string}}
author_works: {description: Bibliography of a writer., effect: read, inputs: {author: string}}
matrix_determinant: {description: Determinant of a square matrix., effect: read, inputs: {matrix: string}}
matrix_inverse: {description: Invert a square matrix., effect: read, inputs: {matrix: string}}
matrix_eigen: {description: Eigenvalues and eigenvectors., effect: read, inputs: {matrix: string}}
due_date: {description: Expected delivery date of a pregnancy., effect: read, inputs: {lastPeriod: date}}
fertile_window: {description: Likely ovulation days in a cycle., effect: read, inputs: {lastPeriod: date, cycleDays: integer}}
fuel_economy: {description: Consumption from distance and fuel used., effect: read, inputs: {distance: number, fuel: number}}
trip_fuel_cost: {description: Money spent on fuel for a journey., effect: read, inputs: {distance: number, consumption: number, price: number}}
queue_depth: {description: Number of messages waiting in a queue., effect: read, inputs: {queue: string}}
queue_pause: {description: Suspend delivery and keep the messages., effect: write, inputs: {queue: string}}
queue_purge: {description: Discard all messages in a queue., effect: destructive, inputs: {queue: string}}
