hashDigest: {description: Checksum of a text or file., effect: read, inputs: {input: string, algo: md5|sha1|sha256}}
urlEncode: {description: Percent-escape text for a URL., effect: read, inputs: {text: string}}
urlDecode: {description: Turn percent escapes back into text., effect: read, inputs: {text: string}}
semverCompare: {description: Say which of two versions is newer., effect: read, inputs: {a: string, b: string}}
semverSatisfies: {description: Check a version against a range., effect: read, inputs: {version: string, range: string}}
listDedupe: {description: Remove repeated items., effect: read, inputs: {items: "string[]"}}
listSort: {description: Order items., effect: read, inputs: {items: "string[]", "order?": asc|desc}}
listShuffle: {description: Put items in random order., effect: read, inputs: {items: "string[]"}}
listIntersect: {description: Items common to two lists., effect: read, inputs: {a: "string[]", b: "string[]"}}
moonPhase: {description: Shape of the moon on a date., effect: read, inputs: {date: date}}
tideTimes: {description: High and low water at a port., effect: read, inputs: {port: string, date: date}}
nextEclipse: {description: Next solar or lunar eclipse visible from a place., effect: read, inputs: {place: string, "kind?": solar|lunar}}
ibanValidate: {description: Verify the check digits of an IBAN., effect: read, inputs: {iban: string}}
bicLookup: {description: Bank and branch behind a SWIFT code., effect: read, inputs: {bic: string}}
grossToNet: {description: Take-home pay from a gross salary., effect: read, inputs: {gross: number, country: string}}
hourlyToAnnual: {description: Yearly pay from an hourly rate., effect: read, inputs: {rate: number, hoursPerWeek: number}}
overtimePay: {description: Pay for extra hours at a premium., effect: read, inputs: {rate: number, hours: number, multiplier: number}}
oneRepMax: {description: Estimate the heaviest single lift from a set., effect: read, inputs: {weight: number, reps: integer}}
barbellPlates: {description: Plates to load per side for a target weight., effect: read, inputs: {target: number, "bar?": number}}
depthOfField: {description: Near and far limits of sharp focus., effect: read, inputs: {focalMm: number, aperture: number, distance: number}}
equivalentFocal: {description: Full-frame equivalent of a lens on another sensor., effect: read, inputs: {focalMm: number, sensor: string}}
ndExposure: {description: Shutter time behind a neutral density filter., effect: read, inputs: {shutter: string, stops: number}}
verbConjugate: {description: Forms of a verb in a tense., effect: read, inputs: {verb: string, "tense?": string}}
nounPlural: {description: Plural form of a noun., effect: read, inputs: {noun: string}}
wordIpa: {description: Phonetic transcription of a word., effect: read, inputs: {word: string}}
numberToWords: {description: Spell a number out., effect: read, inputs: {value: number, "lang?": string}}
airportByCode: {description: Airport for an IATA code., effect: read, inputs: {code: string}}
nearestAirport: {description: Closest airports to a place., effect: read, inputs: {place: string}}
shoeSizeConvert: {description: Shoe size in another system., effect: read, inputs: {size: number, from: string, to: string}}
ringSize: {description: Ring size from a finger measurement., effect: read, inputs: {mm: number}}
snapshotCreate: {description: Save a point-in-time copy of a volume., effect: write, inputs: {volume: string}}
snapshotRestore: {description: Overwrite a volume with an earlier copy., effect: destructive, inputs: {volume: string, snapshot: string}}
