dna_reverse_complement:
  description: "Reverse complement of a DNA sequence."
  effect: read
  inputs: {sequence: string}
dna_to_protein:
  description: "Translate a coding sequence into amino acids."
  effect: read
  inputs: {sequence: string, "frame?": integer}
dna_gc_content:
  description: "Share of guanine and cytosine in a sequence."
  effect: read
  inputs: {sequence: string}
planet_weight:
  description: "What a scale would show on another celestial body."
  effect: read
  inputs: {earthKg: number, body: string}
circle_area:
  description: "Area enclosed by a circle."
  effect: read
  inputs: {radius: number}
circle_circumference:
  description: "Length around a circle."
  effect: read
  inputs: {radius: number}
cylinder_volume:
  description: "Capacity of a cylinder."
  effect: read
  inputs: {radius: number, height: number}
is_prime:
  description: "Test whether an integer is prime."
  effect: read
  inputs: {n: integer}
prime_factors:
  description: "Decompose an integer into primes."
  effect: read
  inputs: {n: integer}
net_present_value:
  description: "Discounted value of a series of cash flows."
  effect: read
  inputs: {cashFlows: "number[]", ratePercent: number}
internal_rate_of_return:
  description: "Discount rate at which cash flows sum to zero."
  effect: read
  inputs: {cashFlows: "number[]"}
straight_line_depreciation:
  description: "Yearly write-down of an asset."
  effect: read
  inputs: {cost: number, salvage: number, years: integer}
river_length:
  description: "Length of a river."
  effect: read
  inputs: {river: string}
river_course:
  description: "Countries and cities that a river passes."
  effect: read
  inputs: {river: string}
roman_numeral_parse:
  description: "Integer value of a Roman numeral."
  effect: read
  inputs: {numeral: string}
weekday_of_date:
  description: "Day of the week on which a date fell or falls."
  effect: read
  inputs: {day: date}
days_between:
  description: "Number of days from one date to another."
  effect: read
  inputs: {start: date, end: date}
spell_check:
  description: "Find and correct misspelt words."
  effect: read
  inputs: {text: string, "language?": string}
sentiment_score:
  description: "Rate a text from negative to positive."
  effect: read
  inputs: {text: string}
slugify:
  description: "Turn a title into a URL-safe slug."
  effect: read
  inputs: {title: string}
song_tempo:
  description: "Beats per minute of a recorded song."
  effect: read
  inputs: {title: string, "artist?": string}
song_key:
  description: "Musical key of a recorded song."
  effect: read
  inputs: {title: string, "artist?": string}
olympic_medal_table:
  description: "Medal counts of a nation at one Olympic Games."
  effect: read
  inputs: {country: string, games: string}
olympic_event_winner:
  description: "Gold medallist of one Olympic event."
  effect: read
  inputs: {event: string, games: string}
glucose_unit_convert:
  description: "Convert blood glucose between mg/dL and mmol/L."
  effect: read
  inputs: {value: number, to: mgdl|mmol}
a1c_to_glucose:
  description: "Estimated average glucose for an HbA1c result."
  effect: read
  inputs: {a1cPercent: number}
account_lock:
  description: "Disable login for a system user, keeping their files."
  effect: write
  inputs: {username: string}
account_delete:
  description: "Permanently remove a system user and their home directory."
  effect: destructive
  inputs: {username: string}
archive_create:
  description: "Pack files into a compressed archive."
  effect: write
  inputs: {source: string, "format?": zip|tgz}
archive_extract:
  description: "Unpack an archive."
  effect: write
  inputs: {path: string, "destination?": string}
colour_hex_to_rgb:
  description: "Red, green and blue components of a hex colour."
  effect: read
  inputs: {hex: string}
colour_contrast:
  description: "Accessibility contrast ratio of two colours."
  effect: read
  inputs: {foreground: string, background: string}
