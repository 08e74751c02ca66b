Itinera: {description: "Day-by-day sightseeing plans for any destination.", effect: read}
ScienceExplained: {description: "How nature works, from quarks to cells, in everyday words.", effect: read}
Swishly: {description: "Basketball box scores, standings and trades.", effect: read}
UsedCars: {description: "Second-hand vehicle listings and fair values.", effect: read}
Mixtapr: {description: "A playlist for every mood and moment.", effect: write}
Fixit: {description: "Home repairs you can do yourself.", effect: read}
Bonsaido: {description: "Wire, prune and repot miniature trees with confidence.", effect: read}
Civica: {description: "Bills, votes and what your elected representatives are up to.", effect: read}
Shakerly: {description: "Cocktails from whatever is on your shelf.", effect: read}
SheetGenie: {description: "Spreadsheet formulas and pivots, solved.", effect: read}
Otomo: {description: "Anime and manga guide with watch orders and release dates.", effect: read}
Featherby: {description: "Name that bird.", effect: read}
Loanlight: {description: "Compare mortgages and see what you can afford.", effect: read}
Calmly: {description: "Guided breathing and meditation when your head won't stop.", effect: read}
Cricketeer: {description: "Ball-by-ball cricket.", effect: read}
Scriptura: {description: "Sacred texts of the world's religions, with commentary.", effect: read}
Tickwell: {description: "Mechanical watches, from references to servicing.", effect: read}
CourseFinder: {description: "Online classes and certificates for every skill.", effect: read}
Nutrio: {description: "Calories and nutrients in everything you eat.", effect: read}
Stitchery: {description: "Knitting and crochet help, row by row.", effect: read}
Giftly: {description: "Present ideas for people who have everything.", effect: read}
Chargepal: {description: "Never run flat. EV charging stops along your way.", effect: read}
Phishnet: {description: "Is it a scam? Ask before you click.", effect: read}
Finsdown: {description: "Scuba sites, seasons and conditions.", effect: read}
SlideSmith: {description: "From a topic to a finished presentation in a minute.", effect: write}
Purrl: {description: "Cat health and behaviour, from vets who get them.", effect: read}
Zodiaq: {description: "Your stars, daily. Horoscopes and birth charts.", effect: read}
Dressr: {description: "A personal stylist for every dress code.", effect: read}
Agenda: {description: "Adds and moves events in your calendar.", effect: write}
Rulesby: {description: "Board game rules disputes, settled.", effect: read}
AirIndex: {description: "Smog, smoke and pollen levels by the hour.", effect: read}
Proofy: {description: "Spelling, grammar and punctuation put right.", effect: read}
