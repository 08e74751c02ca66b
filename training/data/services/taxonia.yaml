TaxaSearch:
  description: Resolves a scientific or vernacular name to matching species.
  effect: read
  inputs: {name: string}
  outputs: {records: [{taxonKey: string, scientificName: string}]}
TaxaRetrieve:
  description: Provides the morphology, size, lifespan and toxicity of a species and references its family.
  effect: read
  inputs: {taxonKey: string}
  outputs: {description: string, size: string, lifespan: string, toxic: boolean, familyKey: string}
TaxaImagesList:
  description: Provides licensed photographs of a species.
  effect: read
  inputs: {taxonKey: string}
  outputs: {records: [{url: string, licence: string}]}
TaxaSoundsList:
  description: Provides audio recordings of the vocalisations of a species.
  effect: read
  inputs: {taxonKey: string}
  outputs: {records: [{url: string, type: string}]}
TaxaVernacularNamesList:
  description: Provides the common names of a species by language.
  effect: read
  inputs: {taxonKey: string, "language?": string}
  outputs: {records: [{name: string, language: string}]}
TaxaDistributionList:
  description: Provides the countries in which a species is native or introduced.
  effect: read
  inputs: {taxonKey: string}
  outputs: {records: [{country: string, origin: string}]}
TaxaAssessmentRetrieve:
  description: Provides the conservation category, population trend and threats of a species.
  effect: read
  inputs: {taxonKey: string}
  outputs: {category: string, population: integer, trend: string, threats: "string[]"}
TaxaPredatorsList:
  description: Provides the species documented as consumers of the specified species.
  effect: read
  inputs: {taxonKey: string}
  outputs: {records: [{taxonKey: string, name: string}]}
TaxaDietList:
  description: Provides the species consumed by the specified species.
  effect: read
  inputs: {taxonKey: string}
  outputs: {records: [{taxonKey: string, name: string, share: number}]}
TaxaSimilarList:
  description: Provides species frequently misidentified as the specified species.
  effect: read
  inputs: {taxonKey: string}
  outputs: {records: [{taxonKey: string, name: string}]}
TaxaOccurrencesList:
  description: Provides recent public occurrence records of a species.
  effect: read
  inputs: {taxonKey: string}
  outputs: {records: [{occurrenceKey: string, siteKey: string, date: date}]}
TaxaPopularList:
  description: Provides the most consulted species of the month.
  effect: read
  outputs: {records: [{taxonKey: string, name: string}]}
TaxaLatestList:
  description: Provides the species most recently described by science.
  effect: read
  outputs: {records: [{taxonKey: string, name: string, described: date}]}
FamiliesSearch:
  description: Resolves a name to taxonomic families.
  effect: read
  inputs: {name: string}
  outputs: {records: [{familyKey: string, name: string}]}
FamiliesTaxaList:
  description: Provides the species classified in a family.
  effect: read
  inputs: {familyKey: string}
  outputs: {records: [{taxonKey: string, name: string}]}
SitesSearch:
  description: Resolves a place name to protected areas.
  effect: read
  inputs: {name: string}
  outputs: {records: [{siteKey: string, name: string}]}
SitesRetrieve:
  description: Provides the area, habitat type and access rules of a protected area.
  effect: read
  inputs: {siteKey: string}
  outputs: {name: string, hectares: number, habitat: string, access: string}
SitesTaxaList:
  description: Provides the species checklist of a protected area in order of abundance.
  effect: read
  inputs: {siteKey: string}
  outputs: {records: [{taxonKey: string, name: string}]}
TaxaSpecimensList:
  description: Provides preserved museum specimens of a species.
  effect: read
  inputs: {taxonKey: string}
  outputs: {records: [{specimenKey: string, institutionKey: string, isType: boolean}]}
SpecimensRetrieve:
  description: Provides the collector, collection date and preparation of a specimen.
  effect: read
  inputs: {specimenKey: string}
  outputs: {collector: string, collected: date, preparation: string, institutionKey: string}
InstitutionsRetrieve:
  description: Provides the address and curator contact of a holding institution.
  effect: read
  inputs: {institutionKey: string}
  outputs: {name: string, address: string, email: string}
OccurrencesRetrieve:
  description: Provides the observer, coordinates and verification state of an occurrence record.
  effect: read
  inputs: {occurrenceKey: string}
  outputs: {observer: string, coordinates: string, verified: boolean, taxonKey: string, siteKey: string}
OccurrencesCreate:
  description: Registers a new occurrence record for the authenticated observer.
  effect: write
  inputs: {taxonKey: string, "siteKey?": string, "count?": integer, "date?": date}
  outputs: {occurrenceKey: string}
OccurrencesUpdate:
  description: Amends the count, date or species of an occurrence record.
  effect: write
  inputs: {occurrenceKey: string, "count?": integer, "date?": date, "taxonKey?": string}
OccurrencesDestroy:
  description: Irreversibly withdraws an occurrence record.
  effect: destructive
  inputs: {occurrenceKey: string}
OccurrencesCommentsList:
  description: Provides the discussion attached to an occurrence record.
  effect: read
  inputs: {occurrenceKey: string}
  outputs: {records: [{author: string, body: string}]}
OccurrencesCommentsCreate:
  description: Appends a comment to an occurrence record.
  effect: write
  inputs: {occurrenceKey: string, body: string}
  outputs: {commentKey: string}
MeOccurrencesList:
  description: Provides the occurrence records of the authenticated observer.
  effect: read
  outputs: {records: [{occurrenceKey: string, taxonKey: string, name: string, date: date}]}
