Munchr: {description: "Hot food from local kitchens, at your door in thirty minutes.", effect: write}
Headwind: {description: "Bicycle repair and setup, one bolt at a time.", effect: read}
Gazetta: {description: "Today's world headlines, minus the noise.", effect: read}
Ribbon: {description: "The perfect present for people who are impossible to buy for.", effect: read}
Ledgerlark: {description: "Freelancers, get paid. Send a professional invoice in one sentence.", effect: write}
Nomina: {description: "Baby names with meanings, origins and popularity.", effect: read}
Crux: {description: "Crags, boulders, grades and topos.", effect: read}
Earworm: {description: "Discover podcasts and episodes worth your commute.", effect: read}
Umbrix: {description: "Insurance quotes from forty providers. Be covered by lunchtime.", effect: read}
Alcova: {description: "Reimagine any room with fresh layouts, colours and furniture.", effect: write}
Stoa: {description: "Think it through with the great philosophers.", effect: read}
Fairway: {description: "Tee times at thousands of golf courses.", effect: write}
Sparkd: {description: "Your dating wingman. Better profiles, better first messages.", effect: write}
Acre: {description: "Agronomy for working farms: crop pests, fertiliser rates and spray timing.", effect: read}
Holofoil: {description: "Price guide for collectible trading cards.", effect: read}
Molar: {description: "Get seen by a dentist near you, fast.", effect: write}
Roamo: {description: "Land connected. Instant mobile data in 190 countries.", effect: write}
Kilnfolk: {description: "Clay, glaze and firing know-how for potters.", effect: read}
Haulr: {description: "Moving house? Book a crew and a truck.", effect: write}
Quorum: {description: "Company registry data. Directors, owners and filed accounts.", effect: read}
Bendi: {description: "Yoga flows for every body.", effect: read}
Snooze: {description: "Bedtime stories starring your own child.", effect: write}
Mileu: {description: "Squeeze the most from your loyalty points and air miles.", effect: read}
Nozzle: {description: "Troubleshoots 3D prints and slicer settings.", effect: read}
Tenantry: {description: "Know your rights as a renter.", effect: read}
Fathom: {description: "The world's scuba sites, with depths, currents and marine life.", effect: read}
Evergreen: {description: "Compare care homes and home help for ageing parents.", effect: read}
Tremor: {description: "Earthquake, volcano and tsunami alerts as they happen.", effect: read}
Shears: {description: "Appointments with top barbers and hair salons.", effect: write}
Groove33: {description: "Identify pressings and track down rare vinyl.", effect: read}
Rotor: {description: "Where you may fly your drone, and under what rules.", effect: read}
Grantly: {description: "Funding opportunities for charities and community projects.", effect: read}
