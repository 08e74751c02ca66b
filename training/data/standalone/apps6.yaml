Wanderly: {description: "Day-by-day sightseeing itineraries for any city.", effect: write}
Clausewitz: {description: "Spots the risky clauses in a business contract before you sign.", effect: read}
Unsub: {description: "We cancel the subscriptions you no longer want, so you never sit on hold.", effect: destructive}
Bumpy: {description: "Your week-by-week pregnancy companion.", effect: read}
Paddock: {description: "Motorsport results, standings and session times.", effect: read}
Turfy: {description: "The greenest lawn on the street, guaranteed.", effect: read}
Rigsmith: {description: "Plan a PC build with parts that fit together.", effect: read}
Fold: {description: "One square of paper, endless possibilities. Origami diagrams.", effect: read}
Breachr: {description: "Has your personal data leaked? Find out in seconds.", effect: read}
Twostep: {description: "Learn partner and street dances in your living room.", effect: read}
Bardly: {description: "Poems and verses made to order.", effect: write}
Facet: {description: "Buy diamonds and gemstone jewellery like an expert.", effect: read}
Fumes: {description: "The lowest petrol and diesel prices around you.", effect: read}
Clearlung: {description: "Quit nicotine for good with a coach in your pocket.", effect: read}
Coop: {description: "Happy backyard poultry, from chick to layer.", effect: read}
Abracad: {description: "Learn sleight of hand and amaze your friends.", effect: read}
Shiftly: {description: "Fair staff rotas without the spreadsheet.", effect: write}
Lenso: {description: "Glasses and contacts, reordered to your prescription.", effect: write}
Olympia: {description: "Gods, heroes and monsters from the world's myths and folklore.", effect: read}
Sudsy: {description: "Trusted home cleaners, booked in a minute.", effect: write}
Footprint: {description: "Carbon accounting and sustainability reporting for businesses.", effect: read}
Lifeline: {description: "Give blood. Check eligibility and find a session.", effect: read}
Applia: {description: "Error codes and fixes for washers, ovens and other white goods.", effect: read}
Quizzard: {description: "Trivia rounds for pub nights and parties.", effect: write}
Tome: {description: "A developmental editor for your novel. Plot, pacing and character feedback.", effect: read}
Zonely: {description: "Building permits and planning rules for your property.", effect: read}
Topspin: {description: "Book a court for any racket sport.", effect: write}
Patina: {description: "Antique furniture and porcelain, dated and appraised.", effect: read}
Apogee: {description: "Never miss a rocket launch.", effect: read}
Knead: {description: "Massages and spa days. You have earned it.", effect: write}
Stashd: {description: "Drop your luggage at a nearby shop and explore hands-free.", effect: write}
Wash: {description: "Watercolour, oil and drawing tutorials for budding artists.", effect: read}
