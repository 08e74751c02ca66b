GetWinesSearch:
  description: Returns wines whose label name matches the supplied query.
  effect: read
  inputs: {query: string}
  outputs: {results: [{wine_id: string, name: string}]}
GetWinesWine:
  description: Retrieves the primary record of a wine, including style, sweetness and references to its producer and region.
  effect: read
  inputs: {wine_id: string}
  outputs: {name: string, style: string, sweetness: string, producer_id: string, region_id: string}
GetWinesWineVintages:
  description: Lists the released vintages of a wine.
  effect: read
  inputs: {wine_id: string}
  outputs: {results: [{vintage_id: string, year: integer}]}
GetWinesWineGrapes:
  description: Returns the varietal composition of a wine in percent.
  effect: read
  inputs: {wine_id: string}
  outputs: {results: [{grape_id: string, name: string, share: number}]}
GetWinesWineSimilar:
  description: Returns wines with a sensory profile comparable to the specified wine.
  effect: read
  inputs: {wine_id: string}
  outputs: {results: [{wine_id: string, name: string}]}
GetWinesWinePairings:
  description: Lists the food pairings recommended for a wine.
  effect: read
  inputs: {wine_id: string}
  outputs: {results: [{dish_id: string, name: string}]}
GetWinesPopular:
  description: Returns wines ordered by current user interest. The ranking is refreshed daily.
  effect: read
  outputs: {results: [{wine_id: string, name: string, rank: integer}]}
GetWinesLatest:
  description: Returns the wines most recently added to the catalogue.
  effect: read
  outputs: {results: [{wine_id: string, name: string, added: date}]}
GetVintagesVintage:
  description: Retrieves the technical sheet of one vintage with alcohol, acidity and drinking window.
  effect: read
  inputs: {vintage_id: string}
  outputs: {wine_id: string, alcohol: number, acidity: number, drink_from: integer, drink_until: integer}
GetVintagesVintagePrices:
  description: Lists current merchant offers for a vintage.
  effect: read
  inputs: {vintage_id: string}
  outputs: {results: [{merchant_id: string, price: number}]}
GetVintagesVintageReviews:
  description: Lists published tasting reviews and scores of a vintage.
  effect: read
  inputs: {vintage_id: string}
  outputs: {results: [{review_id: string, author: string, score: integer, text: string}]}
PostVintagesVintageReviews:
  description: Submits a tasting review of a vintage on behalf of the authenticated user.
  effect: write
  inputs: {vintage_id: string, score: integer, "text?": string}
  outputs: {review_id: string}
PatchReviewsReview:
  description: Modifies the score or text of an existing review.
  effect: write
  inputs: {review_id: string, "score?": integer, "text?": string}
DeleteReviewsReview:
  description: Permanently removes a review.
  effect: destructive
  inputs: {review_id: string}
GetProducersSearch:
  description: Returns wineries and estates matching a name.
  effect: read
  inputs: {query: string}
  outputs: {results: [{producer_id: string, name: string}]}
GetProducersProducer:
  description: Retrieves the profile of a producer with founding year, ownership, address and visiting hours.
  effect: read
  inputs: {producer_id: string}
  outputs: {name: string, founded: integer, owner: string, address: string, hours: string, region_id: string}
GetProducersProducerWines:
  description: Lists all wines in the portfolio of a producer.
  effect: read
  inputs: {producer_id: string}
  outputs: {results: [{wine_id: string, name: string}]}
GetProducersProducerAwards:
  description: Lists competition distinctions conferred on a producer.
  effect: read
  inputs: {producer_id: string}
  outputs: {results: [{award: string, year: integer, wine_id: string}]}
GetRegionsSearch:
  description: Returns growing regions and appellations matching a name.
  effect: read
  inputs: {query: string}
  outputs: {results: [{region_id: string, name: string}]}
GetRegionsRegion:
  description: Retrieves the soil, climate, elevation and planted area of a region.
  effect: read
  inputs: {region_id: string}
  outputs: {name: string, soil: string, climate: string, elevation: integer, hectares: number}
GetRegionsRegionProducers:
  description: Lists the producers established in a region.
  effect: read
  inputs: {region_id: string}
  outputs: {results: [{producer_id: string, name: string}]}
GetRegionsRegionHarvests:
  description: Returns annual harvest quality reports for a region.
  effect: read
  inputs: {region_id: string, "year?": integer}
  outputs: {results: [{year: integer, grade: string, report: string}]}
GetGrapesSearch:
  description: Returns grape varieties matching a name or synonym.
  effect: read
  inputs: {query: string}
  outputs: {results: [{grape_id: string, name: string}]}
GetGrapesGrape:
  description: Retrieves the aromas, parentage and ripening behaviour of a grape variety.
  effect: read
  inputs: {grape_id: string}
  outputs: {name: string, aromas: "string[]", parent_grape_ids: "string[]", ripening: string}
GetGrapesGrapeRegions:
  description: Lists the regions in which a grape variety is cultivated.
  effect: read
  inputs: {grape_id: string}
  outputs: {results: [{region_id: string, name: string, hectares: number}]}
GetMerchantsMerchant:
  description: Retrieves the contact details and delivery terms of a merchant.
  effect: read
  inputs: {merchant_id: string}
  outputs: {name: string, phone: string, ships_to: "string[]", delivery_fee: number}
GetMeCellar:
  description: Lists the entries in the cellar of the authenticated user.
  effect: read
  outputs: {results: [{entry_id: string, name: string, vintage_id: string, wine_id: string, bottles: integer}]}
PostMeCellar:
  description: Creates a cellar entry for a vintage.
  effect: write
  inputs: {vintage_id: string, bottles: integer}
  outputs: {entry_id: string}
DeleteMeCellarEntry:
  description: Removes an entry from the cellar of the authenticated user.
  effect: destructive
  inputs: {entry_id: string}
