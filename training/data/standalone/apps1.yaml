Skylark: {description: "Compare fares from 600 airlines and grab the cheapest seat in the sky.", effect: read}
Pannikin: {description: "Dinner, solved. Step-by-step recipes from every cuisine on earth.", effect: read}
Tickerly: {description: "Live share prices, earnings and analyst ratings for listed companies.", effect: read}
Fernando: {description: "Your houseplants' best friend. Diagnosis and care advice for anything in a pot.", effect: read}
Rookery: {description: "Openings, endgames and game reviews from a tireless chess coach.", effect: read}
Gavelo: {description: "Case law research. Judgments, citations, subsequent history.", effect: read}
Popcorna: {description: "Never scroll again! See which streaming service carries any film or series.", effect: read}
Torq: {description: "A mechanic in your glovebox. Explains car faults and what the repair should cost.", effect: read}
Lullo: {description: "Gentle, expert guidance on feeding, naps and milestones in baby's first two years.", effect: read}
Corkwise: {description: "The pocket sommelier: vintages, tasting notes and pairings.", effect: read}
Ladderup: {description: "Millions of open positions. One of them is yours.", effect: read}
Nocturne: {description: "What is up in the night sky, and where to point your telescope.", effect: read}
Kinroot: {description: "Trace your ancestors through censuses, parish books and passenger lists.", effect: read}
Fretless: {description: "Chords and tabs for a million songs. Just strum.", effect: read}
Cairn: {description: "Hiking routes with distance, ascent and recent walkers' reports.", effect: read}
Doorsy: {description: "Homes for sale and to rent, the minute they are listed.", effect: read}
Boxhound: {description: "Follows any parcel with any carrier.", effect: read}
Purlie: {description: "Patterns and rescue tips for knitters and crocheters.", effect: read}
Zodia: {description: "The stars have something to tell you. Horoscopes, birth charts and compatibility.", effect: read}
Deckard: {description: "Turn a rough idea into a polished slide presentation in seconds.", effect: write}
Pillbox: {description: "Medicine facts: doses, side effects, interactions.", effect: read}
Swellr: {description: "Wave forecasts for 9,000 surf breaks. Paddle out at the right time.", effect: read}
Encora: {description: "Be there when the lights go down. Tickets for concerts and music festivals.", effect: write}
Levy: {description: "Personal income tax without tears. Deductions, forms and deadlines explained.", effect: read}
Meeplo: {description: "Settles board game rules disputes and suggests your next tabletop favourite.", effect: read}
Paperlane: {description: "Search 200 million peer-reviewed studies and get answers with references.", effect: read}
Waggo: {description: "Better-behaved dogs through kind, five-minute training lessons.", effect: read}
Stampd: {description: "Visa and entry rules for every passport and border.", effect: read}
Dewdrop: {description: "Decode cosmetic ingredients and build the skincare routine you deserve.", effect: read}
Numis: {description: "Identifies and values coins and banknotes.", effect: read}
Bloomwire: {description: "Say it with fresh flowers, hand-delivered today.", effect: write}
Voltway: {description: "Find a free EV charger wherever the road takes you.", effect: read}
