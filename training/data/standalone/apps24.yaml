Atlasly: {description: "Geography facts on countries, rivers, peaks and peoples.", effect: read}
Baseline: {description: "Pro tennis draws, scores and rankings.", effect: read}
Nomdash: {description: "Hungry? Hot meals from local kitchens, brought to you.", effect: write}
Priorly: {description: "Has it been invented? Search patents and prior art.", effect: read}
Drammer: {description: "Whisky tasting notes and bottle picks.", effect: read}
PhoneMedic: {description: "Fixes for misbehaving smartphones and tablets.", effect: read}
Litnotes: {description: "Themes, characters and plots of great literature.", effect: read}
Cruisefinder: {description: "Ocean and river voyages, cabin by cabin.", effect: read}
Pensionary: {description: "Plan your retirement income with confidence.", effect: read}
Henhouse: {description: "Backyard poultry care.", effect: read}
Logomat: {description: "A logo and brand kit in sixty seconds.", effect: write}
Physio: {description: "Rehab exercises for sore joints and sports injuries.", effect: read}
Curtainup: {description: "Tickets for plays and musicals.", effect: read}
Rockhound: {description: "Identify minerals, crystals and stones.", effect: read}
MeetingScribe: {description: "Turns recorded calls into transcripts and action items.", effect: write}
Swellmap: {description: "Surf reports for 9,000 breaks.", effect: read}
Toddlr: {description: "Calm, practical parenting for ages one to twelve.", effect: read}
Lacedrop: {description: "Sneaker drops and resale prices.", effect: read}
CloudOps: {description: "Expert help with servers, containers and deployments.", effect: read}
Customary: {description: "Local etiquette and tipping, so you never offend.", effect: read}
Bobbinly: {description: "Sewing patterns, alterations and machine help.", effect: read}
Parkpal: {description: "Find somewhere to leave the car.", effect: read}
Givewise: {description: "Find trustworthy charities for the causes you care about.", effect: read}
Fragline: {description: "Esports brackets, rosters and results.", effect: read}
Wedly: {description: "Everything for planning the big day, from venue to seating.", effect: read}
Cluewright: {description: "Crossword clues cracked and anagrams unscrambled.", effect: read}
Tremora: {description: "Earthquake and tsunami reports within seconds.", effect: read}
Invoicer: {description: "Bill your clients and chase late payers.", effect: write}
Manely: {description: "Cuts, colour and care for every hair type.", effect: read}
SearchLift: {description: "Get your website to the top of search results.", effect: read}
Embers: {description: "Low and slow. Barbecue times, temperatures and woods.", effect: read}
Mileage: {description: "Squeeze more from airline miles and card points.", effect: read}
