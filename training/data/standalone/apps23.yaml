LifeStories: {description: "Encyclopedic biographies of notable people, living and dead.", effect: read}
Ninthly: {description: "Baseball scores and stats from leagues on both sides of the Pacific.", effect: read}
Crumb: {description: "Bread and pastry troubleshooting for home bakers.", effect: read}
FlightStatus: {description: "Delays, gates and arrivals, live.", effect: read}
Budgie: {description: "See where your money goes each month.", effect: read}
Lensly: {description: "Camera settings and gear advice for the shot you want.", effect: read}
Hivewise: {description: "The beekeeper's companion.", effect: read}
MuseumPass: {description: "Exhibitions, opening hours and entry to the world's galleries.", effect: read}
Resumate: {description: "CVs and cover letters that get read.", effect: write}
Keyframe: {description: "Cut, caption and resize video with a sentence.", effect: write}
Angler: {description: "What's biting, where and on what.", effect: read}
Heartline: {description: "Honest advice on dating and relationships.", effect: read}
RigBuilder: {description: "Pick PC parts that work together.", effect: read}
Teahouse: {description: "Leaf, water, time. All about tea.", effect: read}
RoadAhead: {description: "Driving routes with live traffic and tolls.", effect: read}
Factly: {description: "Viral claims checked against the evidence.", effect: read}
Maestra: {description: "Classical music, with listening guides and the best recordings.", effect: read}
Stride: {description: "Running plans from the sofa to the marathon.", effect: read}
Sortit: {description: "Which bin? Recycling and disposal rules.", effect: read}
Coasterly: {description: "Theme park queues and ride tips.", effect: read}
Grammarama: {description: "Learn a foreign language through drills and friendly explanations.", effect: read}
Toothsome: {description: "Dental questions answered.", effect: read}
Cardvault: {description: "Trading card prices and deck lists.", effect: read}
Roomify: {description: "Interior design ideas for real homes.", effect: read}
CompanyFile: {description: "Owners, directors and filings of registered businesses.", effect: read}
Sunwatt: {description: "Would rooftop solar pay off for you? Find out.", effect: read}
Cribnames: {description: "Baby names, their meanings and popularity.", effect: read}
Padwatch: {description: "Rockets, probes and crewed missions, tracked.", effect: read}
SocialSpark: {description: "Posts and captions your followers will stop for.", effect: write}
Dreamlore: {description: "What did last night's dream mean?", effect: read}
ShipQuote: {description: "Cheapest way to send a box anywhere.", effect: read}
Dovetailor: {description: "Woodworking joints, timber and finishes.", effect: read}
