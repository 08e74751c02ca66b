Meridiem: {description: "Breaking headlines from every continent, updated by the minute.", effect: read}
Quantle: {description: "Earnings, filings and valuation ratios for listed companies. Invest with your eyes open.", effect: read}
FerryFinder: {description: "Crossings, timetables and fares for sea routes worldwide.", effect: read}
Haggl: {description: "Never overpay again. We compare what hundreds of online retailers charge for the same product.", effect: read}
Hirewell: {description: "Millions of open positions, one conversation away.", effect: read}
Stepwise: {description: "Your patient maths tutor, from fractions to calculus.", effect: read}
Scholia: {description: "Search 200 million peer-reviewed papers and get answers backed by evidence.", effect: read}
AskMyPDF: {description: "Upload a long document and question it. Answers come with page numbers.", effect: read}
Mirago: {description: "Describe it and see it. Original artwork in any style.", effect: write}
Rookwise: {description: "Chess openings, puzzles and post-game analysis.", effect: read}
Latchkey: {description: "Flats and rooms to rent, fresh every hour.", effect: read}
Heirly: {description: "Wills, probate and inheritance rules in plain language.", effect: read}
Triago: {description: "Tell us what hurts. Learn possible causes and how soon to see a doctor.", effect: read}
Namegrab: {description: "Check whether a web domain is free and what it costs.", effect: read}
Reefly: {description: "The companion for aquarium keepers. Stocking, water chemistry, tank mates.", effect: read}
Ovenbird: {description: "Home recipes from the world's kitchens.", effect: read}
Tartanry: {description: "Coats of arms, clan patterns and the language of heraldry.", effect: read}
Glimpse: {description: "Skip the watching. Get the gist of any online video.", effect: read}
Borderly: {description: "Visa and entry requirements for every passport.", effect: read}
Codewart: {description: "Paste a stack trace, get a fix. Debugging in 40 programming languages.", effect: read}
Ironlog: {description: "Strength programmes built around your gym and your goals.", effect: write}
Kinetoscope: {description: "Find out which streaming service carries a film or series.", effect: read}
Nibsmith: {description: "Everything on fountain pens and bottled inks.", effect: read}
Deckhand: {description: "From rough idea to finished slides in a minute.", effect: write}
Cloudberry: {description: "Hyperlocal weather forecasts, ten days out.", effect: read}
Plately: {description: "Used car history by registration or chassis number.", effect: read}
Olympos: {description: "Gods, monsters and legends of all cultures.", effect: read}
Splitsy: {description: "Shared expenses without the awkwardness. Know who owes whom.", effect: write}
Aphid: {description: "Diagnose sick plants and beat garden pests.", effect: read}
Stubb: {description: "Tickets for live music near you.", effect: write}
Polyglotta: {description: "Natural translation between 90 languages.", effect: read}
Knotty: {description: "Animated guides to tying rope for any purpose.", effect: read}
