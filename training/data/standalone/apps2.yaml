Pillowpost: {description: "From hostels to five stars, reserve tonight's room at the best rate.", effect: write}
Ironclad: {description: "Strength programmes that grow with you. Lift smarter.", effect: read}
Satoshio: {description: "Real-time cryptocurrency prices and on-chain data.", effect: read}
Warbl: {description: "Name that bird from its looks or its song.", effect: read}
Dogear: {description: "Tell us what you loved reading and meet your next favourite book.", effect: read}
Inventa: {description: "Worldwide patent and prior-art search.", effect: read}
Drippy: {description: "Leaks, clogs and cold radiators: fix your own plumbing with confidence.", effect: read}
Tablo: {description: "The table you want at the restaurant everyone is talking about.", effect: write}
Questlog: {description: "Stuck? Walkthroughs, builds and boss strategies for video games.", effect: read}
Hushh: {description: "Guided meditation and breathing for calmer days.", effect: read}
Railio: {description: "Train times, platforms and delays across forty countries.", effect: read}
Glyphy: {description: "A logo your business will be proud of, designed in a minute.", effect: write}
Versicle: {description: "Scripture and commentary from the world's faiths.", effect: read}
Tightline: {description: "Know what is biting, where, and on which bait.", effect: read}
Hemline: {description: "Your personal stylist. The right outfit for every occasion.", effect: read}
Dotto: {description: "Checks whether a web domain is still available.", effect: read}
Crema: {description: "Dial in cafe-quality coffee at home.", effect: read}
Hansel: {description: "Follow bills, votes and what your elected representatives are up to.", effect: read}
Powdr: {description: "Snow depth, open lifts and piste conditions.", effect: read}
Matricula: {description: "University admissions, demystified. Entry requirements, deadlines and your odds.", effect: read}
Binwise: {description: "How to recycle or get rid of absolutely anything.", effect: read}
Vowly: {description: "From yes to I do: timelines, etiquette and seating for your big day.", effect: read}
Dicewright: {description: "Conjures encounters, characters and loot for role-playing game masters.", effect: write}
Nestegg: {description: "See when you can afford to retire and what your pension will pay.", effect: read}
Parlo: {description: "Practise a foreign language with a patient conversation partner.", effect: read}
Hivemind: {description: "Season-by-season advice for beekeepers.", effect: read}
Inkling: {description: "Preview a one-of-a-kind tattoo before the needle touches you.", effect: write}
Curio: {description: "Where great artworks hang and which exhibitions are on.", effect: read}
Clearport: {description: "Tariff codes and import duties for commercial goods.", effect: read}
Sneezy: {description: "Daily pollen levels for allergy sufferers.", effect: read}
Brickle: {description: "Instructions and part lists for toy construction sets.", effect: read}
Gaffer: {description: "Win your fantasy sports league with data-driven picks.", effect: read}
