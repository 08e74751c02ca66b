Websift: {description: "A general web search engine for your assistant.", effect: read}
Spendlens: {description: "Connects to your bank and shows where your money goes.", effect: read}
Gatewatch: {description: "Live flight status, gates and delays.", effect: read}
Soleful: {description: "Sneaker release dates, raffles and resale prices.", effect: read}
Tenderly: {description: "Public procurement opportunities for small businesses.", effect: read}
Unimatch: {description: "Compare universities, entry requirements and admission odds.", effect: read}
Sigma: {description: "The right statistical test, run and interpreted.", effect: read}
Boilerplate: {description: "Privacy policies, terms and standard agreements generated in minutes.", effect: write}
Headshotz: {description: "Turn selfies into studio portraits and ID photos.", effect: write}
Lanternfall: {description: "Interactive text adventures where you are the hero.", effect: write}
Keyturn: {description: "Homes for sale, from city lofts to farmhouses.", effect: read}
Counsel: {description: "Get matched with a qualified lawyer near you.", effect: read}
Cyclia: {description: "Period and fertility tracking.", effect: write}
Routerly: {description: "Fix slow Wi-Fi and home network problems.", effect: read}
Cuppa: {description: "The world of loose leaf tea.", effect: read}
Rescueme: {description: "Adoptable animals in shelters near you.", effect: read}
Aisle: {description: "Wedding venues and suppliers for your day.", effect: read}
Fstop: {description: "Camera settings and technique for every shot.", effect: read}
Jamless: {description: "Live road traffic, closures and driving routes.", effect: read}
Jarred: {description: "Safe pickling, fermenting and canning.", effect: read}
Brickyard: {description: "Sets, parts and instructions for toy brick builders.", effect: read}
Confidant: {description: "A kind ear, any hour. Talk through whatever is weighing on you.", effect: read}
Beatloom: {description: "Original royalty-free music composed on demand.", effect: write}
Recalled: {description: "Official product and food safety recalls.", effect: read}
Lexilatin: {description: "Parse and understand Latin and Ancient Greek.", effect: read}
Shelfcheck: {description: "Search your public library and place holds.", effect: write}
Chairtime: {description: "Book hair, nails and beauty treatments.", effect: write}
Cragg: {description: "Climbing and bouldering routes with grades and topos.", effect: read}
Unitas: {description: "Convert any measurement.", effect: read}
Drawn: {description: "Winning lottery numbers worldwide.", effect: read}
Scaly: {description: "Husbandry guides for reptiles and amphibians.", effect: read}
Faxian: {description: "Send a real paper letter or fax without leaving your chair.", effect: write}
