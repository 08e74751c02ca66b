Labnotes: {description: "This week's discoveries in science, told for everyone.", effect: read}
Yieldy: {description: "The best interest rates on savings accounts and deposits.", effect: read}
Guidely: {description: "Book tours, tastings and skip-the-line entry with local guides.", effect: write}
Autotrove: {description: "New and used cars for sale from dealers nationwide.", effect: read}
Deskhop: {description: "Coworking desks and meeting rooms by the hour.", effect: write}
Accentless: {description: "Hear how any word or name is pronounced and perfect your own.", effect: read}
Grantia: {description: "Funding calls for researchers and nonprofits.", effect: read}
Texnician: {description: "LaTeX typesetting without the tears.", effect: write}
Mapsmith: {description: "Make custom maps from your places and data.", effect: write}
Riverrat: {description: "Poker odds and hand analysis.", effect: read}
Renocalc: {description: "Cost and material estimates for home renovation.", effect: read}
Fairuse: {description: "Copyright and licensing questions answered for creators.", effect: read}
Chemista: {description: "Find a pharmacy that has your medicine, at the lowest price.", effect: read}
Everyone: {description: "Audit your website for accessibility barriers.", effect: read}
Dram: {description: "Whisky tasting notes and distillery profiles.", effect: read}
Leafy: {description: "Keep your houseplants alive.", effect: read}
Kindred: {description: "Meet people nearby through clubs and hobby groups.", effect: read}
Mealwheel: {description: "A week of menus for your diet, with the shopping list.", effect: write}
Furlong: {description: "Racecards, form and results for horse racing.", effect: read}
Shipit: {description: "Compare couriers and print a shipping label.", effect: write}
Tasko: {description: "A to-do list that keeps up with you.", effect: write}
Cracked: {description: "Repair guides for phones, laptops and consoles.", effect: read}
Litmus: {description: "Study guides to classic literature. Themes, characters and context.", effect: read}
Floodline: {description: "River levels and flood warnings.", effect: read}
Innerly: {description: "Personality tests grounded in psychology.", effect: read}
Confetti: {description: "Themes, games and invitations for children's parties.", effect: write}
Adsmith: {description: "Create and optimise paid advertising campaigns.", effect: write}
Dojo: {description: "Martial arts techniques broken down by black belts.", effect: read}
Crater: {description: "Vinyl pressings identified and priced.", effect: read}
Lostly: {description: "Report and recover lost property.", effect: write}
Onsenist: {description: "Hot springs, saunas and bathhouses around the world.", effect: read}
Creasy: {description: "Origami diagrams from first fold to masterpiece.", effect: read}
