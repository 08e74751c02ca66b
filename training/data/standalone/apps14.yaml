Spectrum: {description: "See how left, right and centre outlets cover the same story.", effect: read}
Pointsy: {description: "Squeeze the most from air miles and card rewards.", effect: read}
Cruisely: {description: "Ocean and river voyages, all lines compared.", effect: read}
Sparepart: {description: "The exact replacement part for any household appliance.", effect: read}
Rotamate: {description: "Staff shift schedules that write themselves.", effect: write}
Lessonloom: {description: "Lesson plans and worksheets for busy teachers.", effect: write}
Trialfinder: {description: "Clinical trials recruiting patients now.", effect: read}
Originl: {description: "Plagiarism and machine-written text detection.", effect: read}
Backtrace: {description: "Reverse image search. Learn where a picture came from.", effect: read}
Lootdrop: {description: "PC and console game sales and giveaways.", effect: read}
Permitly: {description: "Zoning, planning permission and building codes for your project.", effect: read}
Delayd: {description: "Claim the compensation airlines owe you.", effect: write}
Dozy: {description: "A sleep coach for insomnia, jet lag and night shifts.", effect: read}
Qrious: {description: "QR codes and short links in one tap.", effect: write}
Perfumia: {description: "Fragrance notes, dupes and recommendations.", effect: read}
Aurorae: {description: "Northern and southern lights forecasts.", effect: read}
Grubrun: {description: "Hot meals from local kitchens, delivered.", effect: write}
Querycraft: {description: "Plain English in, SQL out.", effect: read}
Scorebook: {description: "Sheet music for every instrument and level.", effect: read}
Teetime: {description: "Reserve a round at 9,000 golf courses.", effect: write}
Sowhen: {description: "A vegetable planting calendar for your climate.", effect: read}
Plotline: {description: "A writing partner for novelists. Structure, characters and twists.", effect: write}
Kerb: {description: "Find and prepay parking.", effect: write}
Almoner: {description: "Charity ratings. Know where your donation goes.", effect: read}
Gaffers: {description: "Fantasy sports lineups and transfer tips.", effect: read}
Strata: {description: "Dinosaurs and prehistoric life, for curious minds of all ages.", effect: read}
Selvedge: {description: "Sewing patterns and garment alterations.", effect: read}
Zonehop: {description: "World clocks and public holidays.", effect: read}
Tampr: {description: "Dial in better coffee at home.", effect: read}
Entitled: {description: "Find government benefits you qualify for.", effect: read}
Skyrule: {description: "Where you may legally fly a drone.", effect: read}
Gloam: {description: "Ghost stories, haunted places and local legends.", effect: read}
