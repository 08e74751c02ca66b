Bytewire: {description: "The day in tech, startups and AI, minus the hype.", effect: read}
Debtonator: {description: "A payoff plan for your cards and loans. Get to zero faster.", effect: read}
Pegdown: {description: "Find and reserve campsites and motorhome stops.", effect: write}
Verdicto: {description: "Thousands of product reviews distilled into honest buying advice.", effect: read}
Gigsy: {description: "Hire freelance creatives and developers for any project.", effect: write}
Bursar: {description: "Scholarships and student funding matched to you.", effect: read}
Helix: {description: "Genes, proteins and variants. A reference for life scientists.", effect: read}
Commaflage: {description: "Flawless grammar, spelling and punctuation in everything you write.", effect: write}
Stockpot: {description: "Millions of royalty-free photographs.", effect: read}
Acrosst: {description: "Crossword clues and anagrams cracked.", effect: read}
Blockwise: {description: "Crime, noise and amenities. Know the neighbourhood before you move.", effect: read}
Ticketoff: {description: "Contest parking and traffic fines.", effect: write}
Docket: {description: "See a doctor or dentist sooner. Book appointments near you.", effect: write}
Sitelet: {description: "A live website from a single sentence.", effect: write}
Cluck: {description: "Backyard poultry keeping, from chick to old hen.", effect: read}
Pacer: {description: "Running plans from first mile to ultra.", effect: write}
Reelist: {description: "Cinema showtimes in your town.", effect: read}
Morpheo: {description: "Discover what your dreams mean.", effect: read}
Cartful: {description: "Groceries at your door within the hour.", effect: write}
Pollster: {description: "Build surveys and collect responses.", effect: write}
Covera: {description: "Insurance quotes side by side for car, home, pet and travel.", effect: read}
Barometer: {description: "Pollen counts and air quality, street by street.", effect: read}
Lithos: {description: "Identify rocks, minerals and fossils.", effect: read}
Verso: {description: "Scripture passages with commentary and cross-references.", effect: read}
Wingmate: {description: "Better dating profiles and opening lines.", effect: read}
Hamshack: {description: "Repeaters, callsigns and band conditions for radio amateurs.", effect: read}
Binny: {description: "How to recycle or dispose of absolutely anything.", effect: read}
Tariffa: {description: "Customs codes and import duties for cross-border traders.", effect: read}
Senpai: {description: "The anime and manga encyclopedia. Episodes, arcs and viewing orders.", effect: read}
Noteworthy: {description: "Meeting recordings become transcripts and action items.", effect: write}
Swellcast: {description: "Wave height, period and wind for every surf break.", effect: read}
Filamento: {description: "Troubleshoot your 3D prints.", effect: read}
