Dealflow: {description: "Mergers, IPOs and venture rounds as they break.", effect: read}
Creditly: {description: "Understand and improve your credit score.", effect: read}
Nomadix: {description: "Compare the cost of living between any two cities.", effect: read}
Bulkbay: {description: "Source wholesale products and manufacturers.", effect: read}
Payrollo: {description: "Gross to net in a second. Take-home pay for any country.", effect: read}
Keybop: {description: "Learn touch typing with daily drills.", effect: write}
Omnipedia: {description: "Concise encyclopedia articles on people, places and things.", effect: read}
Drivefind: {description: "Search across your own cloud files and notes.", effect: read}
Panelo: {description: "Turn your script into a comic strip.", effect: write}
Retrocade: {description: "Classic consoles and arcade machines. Cheats, history and setup.", effect: read}
Stowaway: {description: "Reserve self-storage units and luggage lockers.", effect: write}
Complyr: {description: "Data protection and industry regulations made clear for businesses.", effect: read}
Therapair: {description: "Find a licensed therapist who fits.", effect: read}
Vulnwatch: {description: "Software security advisories and patches.", effect: read}
Swapsies: {description: "Out of an ingredient? Find a substitute that works.", effect: read}
Courtside: {description: "Book tennis, padel and badminton courts.", effect: write}
Earworthy: {description: "Audiobooks read by brilliant narrators.", effect: read}
Roadcode: {description: "Pass your driving theory test first time.", effect: read}
Lawnorder: {description: "Greener grass, fewer weeds.", effect: read}
Sparkle: {description: "Book a trusted home cleaner.", effect: write}
Carat: {description: "Diamonds and fine jewellery, graded and compared.", effect: read}
Cadenza: {description: "Music theory and ear training.", effect: read}
Spoor: {description: "Where and when to see wild animals in their habitat.", effect: read}
Dialplan: {description: "Compare mobile and broadband contracts.", effect: read}
Jestr: {description: "Jokes, puns and riddles on demand.", effect: read}
Kickit: {description: "Daily support to give up smoking, vaping or drinking.", effect: write}
Halyard: {description: "Marinas, anchorages and passage notes for sailors.", effect: read}
Curlfriend: {description: "Hair care for every texture.", effect: read}
Numisma: {description: "Identify and value coins and banknotes.", effect: read}
Sprue: {description: "Paints and techniques for scale models and miniatures.", effect: read}
Bloodline: {description: "Find a blood donation session and check if you can give.", effect: read}
Festivo: {description: "Festivals, fairs and carnivals across the globe.", effect: read}
