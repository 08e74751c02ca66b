Macrobeat: {description: "Central bank decisions, bond yields and the economic calendar.", effect: read}
Wheelhire: {description: "Rental cars at 40,000 locations.", effect: write}
Giltedge: {description: "Designer bags and luxury fashion, authenticated.", effect: read}
Crossroad: {description: "Not sure what to do with your life? Explore careers that fit your strengths.", effect: read}
Bandnine: {description: "Practice tests and scoring for standardised exams.", effect: read}
Datawell: {description: "Discover open datasets for analysis and machine learning.", effect: read}
Formfill: {description: "We complete official forms for you, box by box.", effect: write}
Serifim: {description: "Identify typefaces and find ones that pair well.", effect: read}
Blockhead: {description: "Seeds, crafting and contraptions for sandbox building games.", effect: read}
Boxed: {description: "Moving house? Compare removal firms and get a date.", effect: write}
Partways: {description: "Divorce, custody and child support explained.", effect: read}
Jabwise: {description: "Vaccination schedules and travel immunisation advice.", effect: read}
Skimmer: {description: "Give it a URL and it reads the page for you.", effect: read}
Apiarist: {description: "Advice for beekeepers all year round.", effect: read}
Gridline: {description: "Motor racing standings, lap times and strategy.", effect: read}
Leaven: {description: "Bread and pastry troubleshooting for home bakers.", effect: read}
Nudge: {description: "Reminders that reach you at the right moment.", effect: write}
Stagedoor: {description: "Seats for plays, musicals and opera.", effect: write}
Sunroof: {description: "Estimate solar output and payback for your home.", effect: read}
Whosaid: {description: "Famous quotations and their true sources.", effect: read}
Tantrum: {description: "Calm, practical parenting advice from toddlers to teens.", effect: read}
Shipspot: {description: "Live positions of vessels at sea.", effect: read}
Arcana: {description: "Tarot readings for life's open questions.", effect: read}
Jointly: {description: "Woodworking plans, cut lists and finishes.", effect: read}
Mailmuse: {description: "Difficult emails, drafted in the right tone.", effect: write}
Humdinger: {description: "Name that song from a scrap of lyric or a vague memory.", effect: read}
Carbonara: {description: "Calculate the emissions of anything you do or buy.", effect: read}
Vetted: {description: "Is your pet unwell? Instant veterinary guidance.", effect: read}
Looloo: {description: "The nearest public toilet, with accessibility details.", effect: read}
Registrar: {description: "Directors, owners and status of registered businesses.", effect: read}
Needlework: {description: "Custom tattoo designs and placement previews.", effect: write}
Goban: {description: "Study the ancient game of Go.", effect: read}
