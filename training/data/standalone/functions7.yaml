get-element: {description: Properties of a chemical element., effect: read, inputs: {element: string}}
electron-config: {description: Orbital filling of an atom or ion., effect: read, inputs: {species: string}}
gas-law: {description: Solve the ideal gas equation for the missing value., effect: read, inputs: {"p?": number, "v?": number, "n?": number, "t?": number}}
heat-required: {description: Energy to warm a mass of material., effect: read, inputs: {material: string, mass: number, deltaT: number}}
photon-energy: {description: Energy of light at a wavelength., effect: read, inputs: {nm: number}}
refraction-angle: {description: Bending of a ray between two media., effect: read, inputs: {angle: number, from: string, to: string}}
percent-change: {description: Relative rise or fall between two values., effect: read, inputs: {old: number, new: number}}
apply-discount: {description: Price after a reduction., effect: read, inputs: {price: number, percent: number}}
profit-margin: {description: Margin from cost and selling price., effect: read, inputs: {cost: number, price: number}}
unit-price: {description: Compare pack sizes by cost per unit., effect: read, inputs: {offers: "string[]"}}
add-workdays: {description: Date a number of business days later., effect: read, inputs: {start: date, days: integer}}
week-number: {description: ISO week of a date., effect: read, inputs: {date: date}}
lunar-to-solar: {description: Gregorian date for a lunisolar calendar date., effect: read, inputs: {year: integer, month: integer, day: integer}}
exact-age: {description: Age in years and months from a birth date., effect: read, inputs: {born: date}}
extract-emails: {description: Pull email addresses out of text., effect: read, inputs: {text: string}}
extract-dates: {description: Pull date mentions out of text., effect: read, inputs: {text: string}}
redact-pii: {description: Mask personal details in text., effect: read, inputs: {text: string}}
text-diff: {description: Differences between two texts., effect: read, inputs: {a: string, b: string}}
change-case: {description: Rewrite text in another letter case., effect: read, inputs: {text: string, style: upper|lower|title|snake|camel}}
roll-dice: {description: Throw virtual dice., effect: read, inputs: {notation: string}}
dice-odds: {description: Probability of a dice outcome., effect: read, inputs: {notation: string, target: integer}}
poker-equity: {description: Winning chances of one hand against another., effect: read, inputs: {hands: "string[]", "board?": string}}
elo-update: {description: New rating after a game., effect: read, inputs: {rating: integer, opponent: integer, result: win|draw|loss}}
vin-decode: {description: Make and build details from a chassis number., effect: read, inputs: {vin: string}}
vehicle-recalls: {description: Safety recalls for a model and year., effect: read, inputs: {model: string, year: integer}}
obd-code: {description: Meaning of an engine fault code., effect: read, inputs: {code: string}}
download-time: {description: How long a transfer takes., effect: read, inputs: {size: string, speed: string}}
raid-capacity: {description: Usable space of a disk array., effect: read, inputs: {disks: integer, sizeTb: number, level: string}}
uptime-budget: {description: Downtime allowed by an availability target., effect: read, inputs: {percent: number, period: month|year}}
shorten-link: {description: Create a short link., effect: write, inputs: {url: string}}
link-clicks: {description: Visit count of a short link., effect: read, inputs: {slug: string}}
delete-link: {description: Remove a short link for good., effect: destructive, inputs: {slug: string}}
