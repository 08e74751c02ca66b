WorldDesk: {description: "Breaking international news and the background to it, around the clock.", effect: read}
Marketta: {description: "Live share prices, earnings and analyst views for listed companies.", effect: read}
Forkful: {description: "Any dish, any cuisine. Recipes that work the first time.", effect: read}
Bedfinder: {description: "Hotels, hostels and guesthouses worldwide at tonight's best rate.", effect: read}
Nibwell: {description: "Fountain pens and inks, explained by obsessives.", effect: read}
Tuskly: {description: "Meet prehistoric life! Dinosaurs and other extinct creatures.", effect: read}
VisaCheck: {description: "Entry rules for every passport and destination.", effect: read}
Ringside: {description: "Boxing and MMA cards, records and results.", effect: read}
Shopwise: {description: "Compare prices on millions of new products before you buy.", effect: read}
Dohyo: {description: "Sumo. Every tournament, every bout.", effect: read}
Medileaf: {description: "Plain answers about medicines, doses and side effects.", effect: read}
Streamo: {description: "Stop scrolling. See which service carries a film or series.", effect: read}
CodePal: {description: "Your pair programmer for writing and debugging software.", effect: read}
Vexilla: {description: "Flags and coats of arms, identified and decoded.", effect: read}
Homestead: {description: "Houses and flats for sale or rent, street by street.", effect: read}
Ariosa: {description: "Your companion at the opera, with plots, roles and recordings.", effect: read}
Pestaway: {description: "Uninvited creatures in the house? We show them the door.", effect: read}
JobRadar: {description: "Open positions from thousands of employers.", effect: read}
Thinkery: {description: "The great philosophers and their arguments, made clear.", effect: read}
Trekkit: {description: "Walking trails with stages, huts and elevation.", effect: read}
Bubbleboss: {description: "Kombucha, kefir and every other home ferment, rescued.", effect: read}
ChartMaker: {description: "Numbers in, beautiful graphs out.", effect: write}
Skyward: {description: "Forecasts and storm warnings for anywhere on Earth.", effect: read}
Lingora: {description: "Natural translation between 90 languages.", effect: read}
Wrenchy: {description: "Car trouble diagnosed before you reach the garage.", effect: read}
Runeway: {description: "Gods, monsters and legends from the world's mythologies.", effect: read}
Tixo: {description: "Seats for pop and rock concerts, the moment they drop.", effect: read}
Remindly: {description: "Reminders. Say it once and forget it.", effect: write}
Inkskin: {description: "Dream up your next tattoo and look after it.", effect: read}
Railhop: {description: "Train times and fares across borders.", effect: read}
Taxo: {description: "Personal income tax without the headache.", effect: read}
Posy: {description: "Fresh bouquets delivered the same day.", effect: write}
