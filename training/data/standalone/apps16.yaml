Ballotbox: {description: "Election polls, candidates and where to cast your vote.", effect: read}
Bullion: {description: "Spot prices for precious metals and energy commodities.", effect: read}
Safepass: {description: "Government travel advisories and security risks by region.", effect: read}
Nooks: {description: "Shop furniture and homeware from 500 stores at once.", effect: read}
Prospectr: {description: "Find B2B sales leads and decision makers.", effect: read}
Mentora: {description: "Book a real private tutor in any subject.", effect: write}
Morgue: {description: "Three centuries of digitised newspapers.", effect: read}
Briefly: {description: "Rewrite any text shorter, simpler or in another tone.", effect: write}
Huebert: {description: "Colour palettes and contrast checks for designers.", effect: read}
Metagame: {description: "Esports schedules, results and tier lists.", effect: read}
Hostwise: {description: "Pricing and occupancy insights for holiday-let owners.", effect: read}
Refundo: {description: "Your consumer rights on returns, warranties and faulty goods.", effect: read}
Firstaider: {description: "Step-by-step first aid when seconds count.", effect: read}
Cloudcost: {description: "Estimate and compare hosting bills across cloud providers.", effect: read}
Fromagio: {description: "An atlas of cheese.", effect: read}
Matflow: {description: "Yoga sequences for every level.", effect: read}
Slotty: {description: "Your calendar, managed. Find time and send invitations.", effect: write}
Castlist: {description: "Cast, crew and trivia for every film ever made.", effect: read}
Crawly: {description: "Identify insects and spiders, and learn whether they are harmful.", effect: read}
Glazed: {description: "Clay, glaze and kiln know-how for potters.", effect: read}
Pumpprice: {description: "The cheapest fuel on your way.", effect: read}
Nannyo: {description: "Background-checked babysitters and nurseries.", effect: write}
Teeprint: {description: "Your design on shirts, mugs and more. No minimum order.", effect: write}
Slanguage: {description: "Internet slang and emoji decoded.", effect: read}
Bubbles: {description: "Scuba sites, visibility and marine life.", effect: read}
Domo: {description: "Control your lights, heating and locks by chat.", effect: write}
Packrat: {description: "Packing lists tailored to your trip.", effect: write}
Canvasback: {description: "Art history explained, painting by painting.", effect: read}
Cubist: {description: "Algorithms and tutorials for twisty puzzles.", effect: read}
Farewell: {description: "Compare funeral directors and arrange a dignified goodbye.", effect: read}
Sajuya: {description: "East Asian fortune telling, from four pillars to feng shui.", effect: read}
Ohmly: {description: "Circuits, datasheets and microcontroller help for makers.", effect: read}
