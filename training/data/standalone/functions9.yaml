git_blame: {description: Who last changed a line of a file., effect: read, inputs: {path: string, line: integer}}
git_file_log: {description: Commit history of a file., effect: read, inputs: {path: string}}
git_revert: {description: Add a commit that undoes another., effect: write, inputs: {sha: string}}
git_cherry_pick: {description: Copy a commit onto a branch., effect: write, inputs: {sha: string, branch: string}}
sql_format: {description: Indent a SQL statement., effect: read, inputs: {sql: string}}
sql_plan: {description: Show how the database would execute a query., effect: read, inputs: {sql: string}}
cert_expiry: {description: When the TLS certificate of a site ends., effect: read, inputs: {host: string}}
domain_available: {description: Whether a domain name can be registered., effect: read, inputs: {domain: string}}
audio_normalize: {description: Bring a recording to a standard loudness., effect: write, inputs: {file: string, "lufs?": number}}
audio_denoise: {description: Remove background noise., effect: write, inputs: {file: string}}
audio_speed: {description: Change tempo without changing pitch., effect: write, inputs: {file: string, factor: number}}
subtitle_shift: {description: Move subtitle timings., effect: write, inputs: {file: string, seconds: number}}
plant_frost_dates: {description: Average first and last frost of a place., effect: read, inputs: {place: string}}
plant_spacing: {description: How many plants fit in a bed., effect: read, inputs: {length: number, width: number, gapCm: number}}
plant_toxicity: {description: Whether a plant harms a pet., effect: read, inputs: {plant: string, animal: string}}
pet_human_age: {description: Age of a pet in human years., effect: read, inputs: {animal: string, years: number}}
pet_daily_food: {description: Daily ration for a pet by weight., effect: read, inputs: {animal: string, kg: number}}
ship_volumetric: {description: Chargeable weight of a box from its dimensions., effect: read, inputs: {l: number, w: number, h: number}}
ship_pallet_fit: {description: Cartons that fit on a pallet., effect: read, inputs: {carton: string, maxHeight: number}}
ship_hs_code: {description: Customs tariff number for goods., effect: read, inputs: {goods: string}}
ship_incoterm: {description: Duties of buyer and seller under a trade term., effect: read, inputs: {term: string}}
grade_gpa: {description: Credit-weighted grade average., effect: read, inputs: {grades: "string[]", credits: "number[]"}}
grade_needed: {description: Exam score required to reach a target., effect: read, inputs: {current: number, weight: number, target: number}}
bond_yield: {description: Yield to maturity of a bond., effect: read, inputs: {price: number, coupon: number, years: number}}
dividend_yield: {description: Annual payout relative to share price., effect: read, inputs: {dividend: number, price: number}}
rental_yield: {description: Return of a let property., effect: read, inputs: {price: number, monthlyRent: number}}
morse_encode: {description: Text to Morse code., effect: read, inputs: {text: string}}
morse_decode: {description: Morse code to text., effect: read, inputs: {code: string}}
kanji_info: {description: Readings and stroke count of a character., effect: read, inputs: {char: string}}
era_to_year: {description: Japanese era year to Western year., effect: read, inputs: {era: string, year: integer}}
screen_ppi: {description: Pixel density of a display., effect: read, inputs: {resolution: string, inches: number}}
print_max_size: {description: Largest sharp print from an image resolution., effect: read, inputs: {resolution: string, "dpi?": integer}}
