ohmsLaw:
  description: "Find voltage, current or resistance from the other two."
  effect: read
  inputs: {"volts?": number, "amps?": number, "ohms?": number}
parallelResistance:
  description: "Equivalent resistance of resistors in parallel."
  effect: read
  inputs: {ohms: "number[]"}
resistorColourCode:
  description: "Value of a resistor from its colour bands."
  effect: read
  inputs: {bands: "string[]"}
halfLifeRemaining:
  description: "Quantity left after radioactive decay."
  effect: read
  inputs: {initial: number, halfLife: number, elapsed: number}
sampleMean:
  description: "Arithmetic mean of a list."
  effect: read
  inputs: {values: "number[]"}
sampleMedian:
  description: "Middle value of a list."
  effect: read
  inputs: {values: "number[]"}
standardDeviation:
  description: "Standard deviation of a list."
  effect: read
  inputs: {values: "number[]", "population?": boolean}
binomialProbability:
  description: "Probability of k successes in n independent trials."
  effect: read
  inputs: {n: integer, k: integer, p: number}
addVat:
  description: "Gross price from a net price and a tax rate."
  effect: read
  inputs: {net: number, ratePercent: number}
removeVat:
  description: "Net price contained in a tax-inclusive price."
  effect: read
  inputs: {gross: number, ratePercent: number}
splitBill:
  description: "Each person's share of a bill, with optional tip."
  effect: read
  inputs: {total: number, people: integer, "tipPercent?": number}
breakEvenUnits:
  description: "Units to sell before revenue covers costs."
  effect: read
  inputs: {fixedCosts: number, unitPrice: number, unitCost: number}
countryCapital:
  description: "Capital city of a country."
  effect: read
  inputs: {country: string}
countryPopulation:
  description: "Number of inhabitants of a country."
  effect: read
  inputs: {country: string, "year?": integer}
convertTimeZone:
  description: "Express a local time in another place's time."
  effect: read
  inputs: {time: string, from: string, to: string}
sunTimes:
  description: "Sunrise and sunset at a place."
  effect: read
  inputs: {place: string, day: date}
treatyDetails:
  description: "Signatories, date and terms of a historical treaty."
  effect: read
  inputs: {treaty: string}
inventionOrigin:
  description: "Who invented something, and when."
  effect: read
  inputs: {invention: string}
findSynonyms:
  description: "Words of similar meaning."
  effect: read
  inputs: {word: string}
findAntonyms:
  description: "Words of opposite meaning."
  effect: read
  inputs: {word: string}
findRhymes:
  description: "Words that rhyme with a word."
  effect: read
  inputs: {word: string, "syllables?": integer}
filmCast:
  description: "Actors and roles in a film."
  effect: read
  inputs: {title: string, "year?": integer}
filmGross:
  description: "Box-office takings of a film."
  effect: read
  inputs: {title: string, "market?": domestic|worldwide}
tennisHeadToHead:
  description: "Record of matches between two tennis players."
  effect: read
  inputs: {playerA: string, playerB: string}
tennisRanking:
  description: "Current world ranking of a tennis player."
  effect: read
  inputs: {player: string}
bloodAlcohol:
  description: "Estimate blood alcohol concentration."
  effect: read
  inputs: {drinks: number, weightKg: number, hours: number, sex: female|male}
dailyWaterNeed:
  description: "Recommended daily fluid intake."
  effect: read
  inputs: {weightKg: number, "exerciseMinutes?": integer}
setFileMode:
  description: "Change the permission bits of a file."
  effect: write
  inputs: {path: string, mode: string}
setFileOwner:
  description: "Change the owner of a file."
  effect: write
  inputs: {path: string, user: string, "group?": string}
explainCron:
  description: "Describe a cron expression in plain words."
  effect: read
  inputs: {expression: string}
buildCron:
  description: "Write a cron expression for a described schedule."
  effect: read
  inputs: {schedule: string}
testRegex:
  description: "Check whether a pattern matches a string."
  effect: read
  inputs: {pattern: string, text: string}
