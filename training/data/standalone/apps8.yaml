Blockbeat: {description: "Live prices and on-chain data for thousands of cryptocurrencies.", effect: read}
Innkeep: {description: "A bed for tonight or next summer. Hotels, hostels and guesthouses everywhere.", effect: write}
Wrapt: {description: "Stuck for a present? Thoughtful ideas for anyone, at any budget.", effect: read}
CVPolish: {description: "Get your resume past the robots and in front of a human.", effect: write}
Coursely: {description: "Find online classes and certificates from leading universities.", effect: read}
Priora: {description: "Worldwide patent search.", effect: read}
Signet: {description: "Send documents out for legally binding electronic signature.", effect: write}
Retoucha: {description: "Remove, repair, sharpen. Photo editing by simply asking.", effect: write}
Bossrush: {description: "Video game walkthroughs, builds and secrets.", effect: read}
Amorto: {description: "Home loan rates, repayments and affordability.", effect: read}
Shopfloor: {description: "Know your rights at work, from overtime to dismissal.", effect: read}
Mixsafe: {description: "Medication side effects and interactions, reviewed by pharmacists.", effect: read}
Timecapsule: {description: "See any web page as it used to be.", effect: read}
Wingbeat: {description: "Identify wild birds and see what has been spotted nearby.", effect: read}
Scoreline: {description: "Results, fixtures and tables across every major sport.", effect: read}
Tablehop: {description: "Discover restaurants and reserve in seconds.", effect: write}
Etymo: {description: "The surprising origins of words and sayings.", effect: read}
Drainiac: {description: "Fix household plumbing yourself, step by step.", effect: read}
Shelfie: {description: "Your next favourite book is waiting.", effect: read}
Parcelo: {description: "One place to follow every shipment, whichever the carrier.", effect: read}
Starhop: {description: "What is in the night sky above you, and when to look.", effect: read}
Boxarrow: {description: "Flowcharts, mind maps and technical diagrams from text.", effect: write}
Statlas: {description: "Official economic and population statistics for 200 countries.", effect: read}
Capo: {description: "Chords and tabs for over a million songs.", effect: read}
Heelr: {description: "Kind, effective dog training.", effect: read}
Sommo: {description: "A sommelier in your pocket.", effect: read}
Metrognome: {description: "Door-to-door public transport directions in 900 cities.", effect: read}
Stillpoint: {description: "Guided meditation and breathing for restless minds.", effect: read}
Perfin: {description: "Postage stamp catalogue and valuations for collectors.", effect: read}
Annalist: {description: "Events, rulers and battles. Five thousand years of history on call.", effect: read}
Toastmistress: {description: "Speeches for weddings, farewells and funerals that sound like you.", effect: write}
Tidewell: {description: "Tide tables for 12,000 coastal stations.", effect: read}
