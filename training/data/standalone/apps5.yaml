Trolley: {description: "The weekly supermarket shop, picked and delivered.", effect: write}
Wheelie: {description: "Rental cars at airports and city desks worldwide.", effect: write}
Fulltime: {description: "Live football scores, line-ups and league tables.", effect: read}
Scoreup: {description: "Understand your credit report and watch your score climb.", effect: read}
Bobbin: {description: "Sew your own clothes. Patterns, fitting and machine help.", effect: read}
Podium: {description: "Toasts, tributes and speeches that sound like you.", effect: write}
Rankle: {description: "Keyword and backlink insights to get your site to the top of search.", effect: read}
Wortly: {description: "Homebrew beer recipes and fermentation help.", effect: read}
Voyagea: {description: "Find your dream cruise: ships, cabins and ports of call.", effect: read}
Couchside: {description: "Get matched with a licensed therapist who gets you.", effect: read}
Stirrup: {description: "Horse care and schooling advice for riders.", effect: read}
Switcheroo: {description: "Slash your gas and electricity bills with a better tariff.", effect: read}
Geode: {description: "Rocks, minerals and fossils, identified.", effect: read}
Pantomime: {description: "Costume and cosplay builds from foam to finish.", effect: read}
Trove: {description: "Sell your second-hand things to neighbours. Listed in seconds.", effect: write}
Minder: {description: "Vetted babysitters, even at short notice.", effect: write}
Macro: {description: "Log what you eat and we count the calories.", effect: write}
Redress: {description: "Flight delayed or cancelled? We claim what the airline owes you.", effect: write}
Sprocket: {description: "Datasheets, pinouts and substitutes for electronic components.", effect: read}
Greenlight: {description: "Pass your driving theory test first time.", effect: read}
Kickz: {description: "Sneaker drops, raffles and resale prices.", effect: read}
Pestle: {description: "Unwanted guests? Identify household pests and evict them.", effect: read}
Mixdown: {description: "A studio engineer on call for your music productions.", effect: read}
Alms: {description: "Muslim prayer times and direction, wherever you are.", effect: read}
Hotdesk: {description: "Coworking seats and meeting rooms by the hour.", effect: write}
Sesame: {description: "A 24-hour locksmith, dispatched to you.", effect: write}
Whirl: {description: "Theme park queue times and the smartest ride order.", effect: read}
Physique: {description: "Physiotherapist-designed rehab exercises after injury.", effect: read}
Remitto: {description: "Send money home, across borders, for less.", effect: write}
Pawprint: {description: "Rescue animals waiting for a forever home.", effect: read}
Paygrade: {description: "Know your worth. Salary benchmarks by role and city.", effect: read}
Steep: {description: "Everything loose-leaf tea: origins, temperatures, timings.", effect: read}
