kinetic_energy:
  description: "Kinetic energy of a moving body."
  effect: read
  inputs: {massKg: number, speed: number (metres per second)}
potential_energy:
  description: "Gravitational potential energy of a raised mass."
  effect: read
  inputs: {massKg: number, heightM: number}
free_fall_time:
  description: "Time for an object dropped from rest to reach the ground."
  effect: read
  inputs: {heightM: number, "gravity?": number}
projectile_range:
  description: "Horizontal distance covered by a projectile, ignoring drag."
  effect: read
  inputs: {speed: number, angleDeg: number}
solve_quadratic:
  description: "Roots of a second-degree polynomial."
  effect: read
  inputs: {a: number, b: number, c: number}
solve_linear_system:
  description: "Solve simultaneous linear equations."
  effect: read
  inputs: {equations: "string[]"}
greatest_common_divisor:
  description: "Largest integer that divides both arguments."
  effect: read
  inputs: {a: integer, b: integer}
least_common_multiple:
  description: "Smallest positive integer that both arguments divide."
  effect: read
  inputs: {a: integer, b: integer}
loan_payment:
  description: "Monthly instalment of an amortising loan."
  effect: read
  inputs: {principal: number, annualRate: number, months: integer}
loan_balance:
  description: "Principal outstanding after a number of instalments."
  effect: read
  inputs: {principal: number, annualRate: number, months: integer, paidMonths: integer}
compound_growth:
  description: "Future value of a lump sum under compound interest."
  effect: read
  inputs: {amount: number, annualRate: number, years: number}
great_circle_distance:
  description: "Straight-line distance over the globe between two places."
  effect: read
  inputs: {origin: string, destination: string}
driving_distance:
  description: "Road distance and travel time between two places."
  effect: read
  inputs: {origin: string, destination: string, "avoidTolls?": boolean}
place_elevation:
  description: "Height of a place above sea level."
  effect: read
  inputs: {place: string, "unit?": m|ft}
ruler_in_year:
  description: "Monarch or head of state of a country in a given year."
  effect: read
  inputs: {country: string, year: integer}
reign_dates:
  description: "First and last year of a ruler's reign."
  effect: read
  inputs: {ruler: string}
battle_summary:
  description: "Date, belligerents and outcome of a battle."
  effect: read
  inputs: {battle: string}
count_words:
  description: "Number of words in a text."
  effect: read
  inputs: {text: string}
count_characters:
  description: "Number of characters in a text."
  effect: read
  inputs: {text: string, "includeSpaces?": boolean}
resize_image:
  description: "Scale an image to new dimensions, keeping all of the picture."
  effect: write
  inputs: {path: string, width: integer, "height?": integer}
crop_image:
  description: "Cut an image down to a region."
  effect: write
  inputs: {path: string, region: string}
player_season_stats:
  description: "A basketball player's averages for one season."
  effect: read
  inputs: {player: string, season: string}
player_career_totals:
  description: "A basketball player's totals over a whole career."
  effect: read
  inputs: {player: string}
body_mass_index:
  description: "BMI from weight and height."
  effect: read
  inputs: {weightKg: number, heightCm: number}
basal_metabolic_rate:
  description: "Calories used per day at complete rest."
  effect: read
  inputs: {weightKg: number, heightCm: number, age: integer, sex: female|male}
disk_free:
  description: "Free and used space on a mounted filesystem."
  effect: read
  inputs: {mount: string}
directory_size:
  description: "Total size of a directory and its contents."
  effect: read
  inputs: {path: string}
kill_process:
  description: "Terminate a running process."
  effect: destructive
  inputs: {pid: integer, "force?": boolean}
list_processes:
  description: "Running processes with their resource use."
  effect: read
  inputs: {"sortBy?": cpu|memory, "user?": string}
base64_encode:
  description: "Encode text as Base64."
  effect: read
  inputs: {text: string}
base64_decode:
  description: "Decode Base64 to text."
  effect: read
  inputs: {data: string}
generate_uuid:
  description: "Create random universally unique identifiers."
  effect: read
  inputs: {"count?": integer, "version?": v4|v7}
