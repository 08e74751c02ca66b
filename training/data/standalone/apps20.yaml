FlightScout: {description: "Airfares from 600 airlines in one search.", effect: read}
Pastwise: {description: "Five thousand years of human history, one question away.", effect: read}
Goalpost: {description: "Football scores, tables and transfers.", effect: read}
Nextread: {description: "Tell us a book you loved. We find the next one.", effect: read}
Coinlet: {description: "Crypto prices and on-chain data.", effect: read}
Achewise: {description: "Feeling off? Find out what it might be and how urgent it is.", effect: read}
Frondly: {description: "Happy houseplants, even for serial plant killers.", effect: read}
Clacky: {description: "Switches, caps and mods for mechanical keyboards.", effect: read}
MathTutor: {description: "Worked solutions from fractions to calculus.", effect: read}
Dinely: {description: "The right restaurant for tonight, table included.", effect: write}
Pictura: {description: "Describe any image and watch it appear.", effect: write}
Hoofbeat: {description: "Horse racing form, runners and odds.", effect: read}
Workrights: {description: "Employment law on your side.", effect: read}
Fresca: {description: "Painters, paintings and art movements, brought to life.", effect: read}
Tinytrack: {description: "Model railways in every scale.", effect: read}
ParcelWatch: {description: "One place to follow all your deliveries.", effect: read}
Muttley: {description: "Kind, effective dog training.", effect: read}
Orbitarium: {description: "What's in the night sky and when to look up.", effect: read}
Liftlab: {description: "Strength programmes and form cues from real coaches.", effect: read}
Cellaret: {description: "A sommelier in your pocket.", effect: read}
PaperTrail: {description: "Search 200 million peer-reviewed studies.", effect: read}
Stainless: {description: "Laundry care and spot removal for any fabric.", effect: read}
Questwise: {description: "Stuck in a video game? Walkthroughs and builds, spoiler-light.", effect: read}
Strumly: {description: "Guitar chords and tabs for the songs you love.", effect: read}
Napnest: {description: "Better sleep for babies, and so for you.", effect: read}
Calderra: {description: "Volcano activity, monitored worldwide.", effect: read}
MailDraft: {description: "Emails written for you, in the right tone.", effect: write}
Ratesy: {description: "Currency conversion at live rates.", effect: read}
Glowup: {description: "Skincare routines and ingredients decoded.", effect: read}
Pawnstorm: {description: "Chess openings, tactics and game review.", effect: read}
Podhound: {description: "Discover podcasts and episodes on anything.", effect: read}
Citiglide: {description: "Get across any city by bus, tram and underground.", effect: read}
