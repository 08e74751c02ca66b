chem_molarMass:
  description: "Molar mass of a chemical formula."
  effect: read
  inputs: {formula: string}
chem_balance:
  description: "Balance a chemical equation."
  effect: read
  inputs: {equation: string}
chem_ph:
  description: "pH of an acid or base solution."
  effect: read
  inputs: {substance: string, molarity: number}
chem_dilution:
  description: "Volume of stock needed for a weaker solution."
  effect: read
  inputs: {stockConc: number, targetConc: number, finalMl: number}
calc_derivative:
  description: "Differentiate an expression symbolically."
  effect: read
  inputs: {expression: string, "variable?": string}
calc_integral:
  description: "Integrate an expression, optionally between bounds."
  effect: read
  inputs: {expression: string, "lower?": number, "upper?": number}
comb_choose:
  description: "Number of unordered selections of k items from n."
  effect: read
  inputs: {n: integer, k: integer}
comb_permute:
  description: "Number of ordered arrangements of k items from n."
  effect: read
  inputs: {n: integer, k: integer}
fx_convert:
  description: "Convert money at the current exchange rate."
  effect: read
  inputs: {amount: number, from: string, to: string}
fx_historical:
  description: "Exchange rate of a currency pair on a past date."
  effect: read
  inputs: {from: string, to: string, day: date}
money_inflationAdjust:
  description: "Express a past amount in the purchasing power of another year."
  effect: read
  inputs: {amount: number, currency: string, fromYear: integer, "toYear?": integer}
geo_geocode:
  description: "Coordinates of an address or landmark."
  effect: read
  inputs: {address: string}
geo_reverse:
  description: "Address at a pair of coordinates."
  effect: read
  inputs: {lat: number, lon: number}
geo_neighbours:
  description: "Countries that share a land border with a country."
  effect: read
  inputs: {country: string}
hist_onThisDay:
  description: "Notable events on a calendar day across the years."
  effect: read
  inputs: {month: integer, day: integer}
hist_lifespan:
  description: "Birth and death dates of a historical figure."
  effect: read
  inputs: {person: string}
text_detectLanguage:
  description: "Identify the language of a text."
  effect: read
  inputs: {text: string}
text_translate:
  description: "Translate text into a target language."
  effect: read
  inputs: {text: string, target: string}
text_romanize:
  description: "Write non-Latin script in Latin letters without translating."
  effect: read
  inputs: {text: string}
video_trim:
  description: "Keep only a time span of a video."
  effect: write
  inputs: {path: string, start: string, end: string}
video_extractAudio:
  description: "Save a video's soundtrack as an audio file."
  effect: write
  inputs: {path: string, "format?": mp3|wav|flac}
video_mute:
  description: "Remove the sound from a video."
  effect: write
  inputs: {path: string}
run_pace:
  description: "Pace per kilometre or mile from a distance and a time."
  effect: read
  inputs: {distanceKm: number, time: string}
run_predict:
  description: "Predict a race time from a result at another distance."
  effect: read
  inputs: {knownKm: number, knownTime: string, targetKm: number}
cardio_zones:
  description: "Heart-rate training zones."
  effect: read
  inputs: {age: integer, "restingBpm?": integer}
cardio_classifyPressure:
  description: "Category of a blood pressure reading."
  effect: read
  inputs: {systolic: integer, diastolic: integer}
service_status:
  description: "Report whether a system service is running."
  effect: read
  inputs: {name: string}
service_restart:
  description: "Stop and start a system service."
  effect: write
  inputs: {name: string}
service_logs:
  description: "Recent log lines of a system service."
  effect: read
  inputs: {name: string, "lines?": integer}
json_validate:
  description: "Check that a string is well-formed JSON."
  effect: read
  inputs: {text: string}
json_pretty:
  description: "Indent JSON for reading."
  effect: read
  inputs: {text: string, "indent?": integer}
json_toCsv:
  description: "Turn a JSON array of objects into CSV."
  effect: read
  inputs: {text: string, "delimiter?": string}
