Townsquare: {description: "Local news from your own town and council.", effect: read}
Goldenyears: {description: "Will your pension last? Retirement projections made simple.", effect: read}
Trackside: {description: "Intercity and international rail tickets.", effect: write}
Sizely: {description: "Find your size in any clothing or shoe brand.", effect: read}
Glasshouse: {description: "Anonymous employee reviews of what companies are like inside.", effect: read}
Newtonia: {description: "Physics problems solved and explained.", effect: read}
Tamly: {description: "Market sizes, industry trends and competitor landscapes.", effect: read}
Stapler: {description: "Merge, split, rotate and compress PDFs.", effect: write}
Memery: {description: "Make the meme. Every template, your caption.", effect: write}
Pokedeck: {description: "Trading card prices and deck lists.", effect: read}
Renterra: {description: "Tenant rights on deposits, repairs and evictions.", effect: read}
Markguard: {description: "Trademark clearance searches in 70 jurisdictions.", effect: read}
Ninemoons: {description: "Your week-by-week pregnancy companion.", effect: read}
Leakwatch: {description: "Learn if your email or password has appeared in a data breach.", effect: read}
Hopsmith: {description: "Recipes and calculators for home brewers.", effect: read}
Zoomby: {description: "A driver at your kerb in minutes.", effect: write}
Pawsitter: {description: "Trusted people to mind your pets while you are away.", effect: write}
Sonnetier: {description: "Poems and song lyrics written to order.", effect: write}
Chartreuse: {description: "Your numbers as beautiful graphs.", effect: write}
Snowline: {description: "Snow depth and open lifts at 3,000 ski resorts.", effect: read}
Mycelia: {description: "A field guide to wild fungi.", effect: read}
Pcforge: {description: "Pick compatible parts for your custom computer.", effect: read}
Manners: {description: "Etiquette, tipping and customs in every culture.", effect: read}
Hearth: {description: "Find care homes and home help for ageing relatives.", effect: read}
Liftoff: {description: "Rocket launch schedules and space mission updates.", effect: read}
Postie: {description: "Write and schedule posts for all your social channels.", effect: write}
Gavelgo: {description: "What is that antique worth? Decades of auction results.", effect: read}
Signly: {description: "A video dictionary of sign languages.", effect: read}
Agrivo: {description: "Grain and livestock market prices for farmers.", effect: read}
Pubmaster: {description: "Trivia rounds on any subject.", effect: write}
Limber: {description: "Physiotherapist-designed stretches and rehab exercises.", effect: read}
Simless: {description: "Prepaid mobile data in 190 countries. No roaming shocks.", effect: write}
