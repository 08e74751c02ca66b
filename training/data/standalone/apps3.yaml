Brolly: {description: "Hyperlocal weather, hour by hour.", effect: read}
Hopp: {description: "Tap, and a driver is at your door in minutes.", effect: write}
Pennywhistle: {description: "Never overpay. We compare prices on electronics across every major shop.", effect: read}
Morel: {description: "A field companion for foragers of wild mushrooms, berries and greens.", effect: read}
Tuneloom: {description: "Playlists woven around your taste and mood.", effect: write}
Vitae: {description: "A resume that gets past the robots and impresses the humans.", effect: write}
Keel: {description: "Tides, anchorages and marina notes for sailors.", effect: read}
Chirrup: {description: "Scroll-stopping captions and hashtags for your social posts.", effect: write}
Purrfessor: {description: "Understand your cat at last.", effect: read}
Hearthrate: {description: "Mortgage offers and borrowing power, side by side.", effect: read}
Stridr: {description: "Adaptive running plans from first jog to finish line.", effect: read}
Somna: {description: "What did that dream mean? Find out.", effect: read}
Bokeh: {description: "Camera settings and lighting advice for any shot.", effect: read}
Kindly: {description: "Find volunteering opportunities close to home.", effect: read}
Dovetail: {description: "Woodworking plans, joints and finishes.", effect: read}
Otakumo: {description: "The anime and manga encyclopedia, with watch orders and filler guides.", effect: read}
Tenderhook: {description: "Open public-sector contracts, matched to your firm.", effect: read}
Jigger: {description: "Your home bar has more cocktails in it than you think.", effect: read}
Luna: {description: "Private period and ovulation predictions.", effect: read}
Sunnyside: {description: "Would rooftop solar pay off? Get yield and payback for your address.", effect: read}
Crossly: {description: "A nudge for crosswords, anagrams and word puzzles.", effect: read}
Guyline: {description: "Sleep under canvas or in your van. Discover campsites everywhere.", effect: read}
Veritas: {description: "Is it true? Fact-checks of viral claims.", effect: read}
Scentra: {description: "Find your signature fragrance by the notes you love.", effect: read}
Chalkline: {description: "Classroom-ready lesson plans and worksheets for teachers.", effect: write}
Tock: {description: "References, authentication and market values for luxury wristwatches.", effect: read}
Spotless: {description: "Gets any stain out of any fabric.", effect: read}
Parkle: {description: "Reserve a parking space before you set off.", effect: write}
Palma: {description: "Learn sign language through short video clips.", effect: read}
Finny: {description: "Healthy aquariums made simple. Water chemistry and tank mates.", effect: read}
Footlight: {description: "Seats for plays, musicals, opera and ballet.", effect: write}
Willow: {description: "Put your affairs in order. Draft a last will in plain words.", effect: write}
