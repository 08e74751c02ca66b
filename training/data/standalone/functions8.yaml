Pearson: {description: Correlation between two numeric series., effect: read, inputs: {x: "number[]", y: "number[]"}}
LinearFit: {description: Slope and intercept of the best straight line., effect: read, inputs: {x: "number[]", y: "number[]"}}
FindOutliers: {description: Flag abnormal values in a series., effect: read, inputs: {values: "number[]"}}
MovingAverage: {description: Smooth a series over a sliding window., effect: read, inputs: {values: "number[]", window: integer}}
SampleSize: {description: Respondents needed for a margin of error., effect: read, inputs: {margin: number, "population?": integer}}
PdfMerge: {description: Join PDF files., effect: write, inputs: {files: "string[]"}}
PdfExtractPages: {description: Copy selected pages to a new file., effect: write, inputs: {file: string, pages: string}}
PdfRotate: {description: Turn pages., effect: write, inputs: {file: string, degrees: integer}}
PdfCompress: {description: Reduce the size of a PDF., effect: write, inputs: {file: string}}
ExifRead: {description: Show the metadata of a photo., effect: read, inputs: {file: string}}
ExifStrip: {description: Erase the metadata of a photo., effect: destructive, inputs: {file: string}}
DripRate: {description: Infusion drops per minute., effect: read, inputs: {ml: number, hours: number, dropFactor: integer}}
KidneyEgfr: {description: Estimate renal filtration from creatinine., effect: read, inputs: {creatinine: number, age: integer, sex: female|male}}
IcdLookup: {description: Diagnosis behind an ICD-10 code., effect: read, inputs: {code: string}}
GenericName: {description: Active ingredient of a branded medicine., effect: read, inputs: {brand: string}}
WireGauge: {description: Cable thickness for a current and length., effect: read, inputs: {amps: number, metres: number, volts: number}}
BatteryRuntime: {description: How long a battery lasts under load., effect: read, inputs: {capacity: string, load: string}}
ApplianceCost: {description: Electricity cost of running a device., effect: read, inputs: {watts: number, hours: number, tariff: number}}
LedResistor: {description: Series resistor for an LED., effect: read, inputs: {supply: number, forward: number, milliamps: number}}
NobelWinners: {description: Laureates by year and field., effect: read, inputs: {year: integer, field: string}}
OscarWinners: {description: Academy Award results by year and category., effect: read, inputs: {year: integer, category: string}}
ChartTopper: {description: Number one single on a date., effect: read, inputs: {date: date, country: string}}
TriangleSolve: {description: Missing sides and angles of a triangle., effect: read, inputs: {known: string}}
PolygonArea: {description: Area enclosed by corner points., effect: read, inputs: {points: string}}
SimplifyFraction: {description: Reduce a fraction to lowest terms., effect: read, inputs: {numerator: integer, denominator: integer}}
BaseConvert: {description: Write an integer in another radix., effect: read, inputs: {value: string, from: integer, to: integer}}
PlugType: {description: Sockets and mains voltage of a country., effect: read, inputs: {country: string}}
DialCode: {description: Country for a telephone prefix., effect: read, inputs: {prefix: string}}
EmergencyNumber: {description: Police and ambulance numbers of a country., effect: read, inputs: {country: string}}
FlagGet: {description: Current state of a feature flag., effect: read, inputs: {key: string}}
FlagSet: {description: Switch a feature flag on or off for everyone., effect: write, inputs: {key: string, enabled: boolean}}
FlagRollout: {description: Expose a feature to a share of users., effect: write, inputs: {key: string, percent: integer}}
