GovGuide: {description: "Passports, licences and official paperwork, step by step.", effect: read}
Endzone: {description: "American football news, scores and fantasy advice.", effect: read}
Barrelwatch: {description: "Oil, metals and crop prices from the world's exchanges.", effect: read}
Versewise: {description: "The stories and meanings behind song lyrics.", effect: read}
RentACar: {description: "Hire a vehicle at 30,000 locations.", effect: write}
Bloodwork: {description: "Understand your lab results.", effect: read}
Studwise: {description: "Brick sets, missing pieces and building instructions.", effect: read}
GamePicks: {description: "Your next favourite video game, on any platform.", effect: read}
Sparkleen: {description: "Cleaning tricks for every surface in the house.", effect: read}
Wildside: {description: "Wild animals and how they live.", effect: read}
PayCheck: {description: "What people really earn, by role and city.", effect: read}
Mashtun: {description: "Brew better beer at home.", effect: read}
DocConvert: {description: "Merge, split and convert documents.", effect: write}
Links18: {description: "Tee times at courses near and far.", effect: write}
Starstruck: {description: "Celebrity gossip, red carpets and royals.", effect: read}
Dronezone: {description: "Know where you may fly your drone.", effect: read}
Fablely: {description: "Bedtime stories starring your child.", effect: write}
Heirloom: {description: "Antiques and vintage finds, dated and valued.", effect: read}
Roamer: {description: "Mobile data abroad without bill shock.", effect: read}
StatHelper: {description: "Choose and interpret the right statistical test.", effect: read}
Wheelthrown: {description: "Clay, glazes and firing for potters.", effect: read}
Refundly: {description: "We fight for your money back when companies let you down.", effect: write}
Carewell: {description: "Support and services for people looking after ageing parents.", effect: read}
Beatlab: {description: "Music production tips for mixing, mastering and synths.", effect: read}
Holidaze: {description: "Public holidays and festival dates in every country.", effect: read}
Cragbook: {description: "Climbing routes, grades and approaches.", effect: read}
Lockbox: {description: "Secure your accounts and recover from hacks.", effect: read}
Flashy: {description: "Flashcards from anything you need to memorise.", effect: write}
Movery: {description: "Removal firms and storage, compared.", effect: read}
Saddleup: {description: "Horse care and riding advice.", effect: read}
Typeset: {description: "Identify and pair fonts.", effect: read}
Clinislot: {description: "See a doctor sooner. Appointments with specialists near you.", effect: write}
