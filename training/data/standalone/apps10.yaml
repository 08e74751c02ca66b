Fundament: {description: "Compare ETFs and mutual funds by fees, holdings and performance.", effect: read}
Daytrippa: {description: "Day-by-day sightseeing plans for any destination.", effect: write}
Snippa: {description: "Promo codes that actually work.", effect: read}
Payscope: {description: "What people in your role really earn.", effect: read}
Charla: {description: "Practise conversation in a foreign language without the embarrassment.", effect: read}
Factotum: {description: "Viral claim? We trace it to the source and give a verdict.", effect: read}
Redline: {description: "Contract review that flags risky clauses before you commit.", effect: read}
Glyphlift: {description: "Extract editable text from scans, photos and handwriting.", effect: read}
Tavernkeep: {description: "Encounters, characters and loot for tabletop roleplaying game masters.", effect: write}
Roomly: {description: "Interior design ideas for the space you have.", effect: read}
Greencard: {description: "Guidance on immigration, residence permits and citizenship.", effect: read}
Labwise: {description: "Understand your blood test results.", effect: read}
Serpent: {description: "Keywords, backlinks and audits. Climb the search rankings.", effect: read}
Hollywire: {description: "Celebrity gossip and entertainment news, served hot.", effect: read}
Smoker: {description: "Times, temperatures and woods for low and slow barbecue.", effect: read}
Clunk: {description: "Warning lights, fault codes and odd noises. Know what is wrong with your car.", effect: read}
Tunesmith: {description: "Playlists for any mood or moment.", effect: write}
Skeinly: {description: "Knitting and crochet patterns, with help when you are stuck.", effect: read}
Handyhive: {description: "Get quotes from vetted local tradespeople.", effect: write}
Cradle: {description: "Baby names with meanings and popularity.", effect: read}
Seismo: {description: "Real-time earthquake and volcano activity.", effect: read}
Billfold: {description: "Professional invoices for freelancers, sent in seconds.", effect: write}
Tightlines: {description: "Baits, rigs and spots for anglers.", effect: read}
Agora: {description: "Explore the great philosophers and their arguments.", effect: read}
Dermi: {description: "Skincare routines and cosmetic ingredient checks.", effect: read}
Goodturn: {description: "Volunteering opportunities close to home.", effect: read}
Kanjiro: {description: "Stroke order, readings and radicals of Chinese characters.", effect: read}
Wattson: {description: "Compare electricity and gas tariffs and stop overpaying.", effect: read}
Snipreel: {description: "Trim, caption and reframe your videos.", effect: write}
Queuely: {description: "Live ride waiting times at theme parks.", effect: read}
Escapement: {description: "Mechanical watch references, movements and market values.", effect: read}
Petalpost: {description: "Fresh bouquets delivered the same day.", effect: write}
