LocalPros: {description: "Vetted tradespeople near you, with quotes in minutes.", effect: write}
Econoscope: {description: "Growth, inflation and jobs figures for every country.", effect: read}
Pitwall: {description: "Motorsport results, timing and strategy.", effect: read}
Cinephile: {description: "Casts, reviews and trivia for every film ever made.", effect: read}
Tampered: {description: "Dial in better coffee at home.", effect: read}
ContractReader: {description: "Know what you are signing. Legal clauses in plain language.", effect: read}
Finnly: {description: "Aquarium keeping, from first tank to full reef.", effect: read}
Campfyre: {description: "Pitches for tents and vans, wild or serviced.", effect: read}
Wordroot: {description: "Where words and sayings come from.", effect: read}
Basket: {description: "Groceries at your door within the hour.", effect: write}
PhotoFix: {description: "Retouch, restore and clean up your pictures.", effect: write}
Bumpwise: {description: "Pregnancy, week by week.", effect: read}
Spokes: {description: "Bicycle repair and parts compatibility.", effect: read}
Ancestree: {description: "Trace your family through censuses, parish books and ship lists.", effect: read}
Fundfinder: {description: "ETFs and index funds compared on fees and holdings.", effect: read}
Biasly: {description: "K-pop comebacks, members and fandom news.", effect: read}
InterviewCoach: {description: "Rehearse the hard questions and land the offer.", effect: read}
Sporely: {description: "A field guide to wild fungi.", effect: read}
Ridenow: {description: "A driver in minutes. Tap and go.", effect: write}
Gistly: {description: "Long articles and videos boiled down to the essentials.", effect: read}
Dungeoneer: {description: "Encounters, characters and rulings for tabletop role-playing.", effect: read}
Powderday: {description: "Snow depths and open lifts at 2,000 resorts.", effect: read}
Sillage: {description: "Find your signature scent.", effect: read}
Signalfix: {description: "Home Wi-Fi and broadband troubleshooting.", effect: read}
Campusly: {description: "University admissions, deadlines and tuition worldwide.", effect: read}
Stanza: {description: "Original poems for any occasion.", effect: write}
Plinth: {description: "Famous buildings and the architects behind them.", effect: read}
Vegpatch: {description: "Grow your own food. Sowing dates and crop problems.", effect: read}
Policypick: {description: "Insurance quotes side by side.", effect: read}
Smarthaus: {description: "Control your lights, heating and locks.", effect: write}
Philatelo: {description: "Identify and value postage stamps.", effect: read}
Matside: {description: "Yoga sequences for the body you have today.", effect: read}
