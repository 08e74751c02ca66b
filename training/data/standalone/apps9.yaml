Aerofare: {description: "Hundreds of airlines, one search. Fly for less.", effect: read}
Taxwren: {description: "Personal income tax answers and deductions you might have missed.", effect: read}
Thriftly: {description: "Second-hand bargains from sellers in your neighbourhood.", effect: read}
Hotseat: {description: "Realistic mock job interviews with frank feedback.", effect: read}
Recallo: {description: "Turn anything into flashcards and remember it for good.", effect: write}
Citewright: {description: "Perfect references in 9,000 citation styles.", effect: write}
Morpho: {description: "Convert files between 300 formats.", effect: write}
Markly: {description: "A logo and brand kit for your venture, in moments.", effect: write}
Meeplewise: {description: "Settle any board game rules dispute.", effect: read}
Worthouse: {description: "Instant estimates of what a home would sell for, with recent sales nearby.", effect: read}
Precedent: {description: "Court opinions and case law for legal professionals.", effect: read}
Kcal: {description: "Calories and nutrients for everything you eat.", effect: read}
Pingu9: {description: "Is it down for everyone? Live outage status of sites and online services.", effect: read}
Capitolist: {description: "Follow bills, votes and your elected representatives.", effect: read}
Switchback: {description: "Hiking trails with distance, climb and recent conditions.", effect: read}
Earful: {description: "Podcast discovery, down to the episode.", effect: read}
Blotto: {description: "Get any stain out of any fabric.", effect: read}
Shakr: {description: "Cocktails from whatever is on your shelf.", effect: read}
Cellmate: {description: "Spreadsheet formulas written and explained.", effect: read}
Astrid: {description: "Birth charts and daily horoscopes.", effect: read}
Niwaki: {description: "The art of bonsai, season by season.", effect: read}
Forebear: {description: "Trace your family through censuses, parish books and passenger lists.", effect: read}
Cambio: {description: "Live exchange rates for 160 currencies.", effect: read}
Drapely: {description: "Your personal stylist. Outfits for every body and occasion.", effect: read}
Plugmap: {description: "Find a working charger for your electric car.", effect: read}
Vernissage: {description: "Museum and gallery exhibitions on now around the world.", effect: read}
Tuckin: {description: "One-of-a-kind bedtime stories starring your child.", effect: write}
Scamsniff: {description: "Suspicious text, call or offer? Find out whether it is fraud.", effect: read}
Moleculo: {description: "Chemical properties, reactions and lab safety data.", effect: read}
Qibla: {description: "Islamic prayer times and direction wherever you are.", effect: read}
Voxa: {description: "Lifelike narration for any text.", effect: write}
Derailleur: {description: "Bicycle repair help from veteran mechanics.", effect: read}
