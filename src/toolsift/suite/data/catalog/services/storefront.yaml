searchListings:
  description: Search the web shop's public product pages by words in their sales copy.
  effect: read
  inputs:
    text: string
    visibility?: live|hidden|draft
    collectionId?: string
  outputs: {listings: [{listingId: string, title: string, priceCents: integer, visibility: string}]}

getListing:
  description: Get a web shop listing with its copy, photos and variant prices.
  effect: read
  inputs:
    listingId: string
  outputs: {title: string, copy: string, visibility: string, photos: [{url: string, altText: string}], variants: [{variantId: string, label: string, priceCents: integer}]}

createListing:
  description: Draft a new product page for the web shop.
  effect: write
  inputs:
    title: string
    priceCents: integer 0..
    copy?: string
    taxClass?: standard|reduced|exempt = standard
  outputs: {listingId: string, variantId: string, handle: string}

setListingVisibility:
  description: Show a listing to shoppers or hide it from them.
  effect: write
  inputs:
    listingId: string
    visibility: live|hidden
  outputs: {listingId: string, visibility: string}

deleteListing:
  description: Permanently delete a web shop listing with its photos and reviews.
  effect: destructive
  inputs:
    listingId: string
  outputs: {deleted: boolean, reviewsRemoved: integer}

addVariant:
  description: Offer another size, colour or finish on a listing.
  effect: write
  inputs:
    listingId: string
    label: string
    priceCents: integer 0..
  outputs: {variantId: string}

repriceVariant:
  description: Change the price that shoppers pay for one variant.
  effect: write
  inputs:
    variantId: string
    priceCents: integer 0..
    wasPriceCents?: integer (shown struck through)
    startsAt?: datetime
  outputs: {variantId: string, priceCents: integer, previousPriceCents: integer}

listCollections:
  description: List the collections that group products in the shop.
  effect: read
  inputs: {}
  outputs: {collections: [{collectionId: string, name: string, listingCount: integer}]}

placeInCollection:
  description: Put a listing into a shop collection.
  effect: write
  inputs:
    collectionId: string
    listingId: string
    position?: integer 1..
  outputs: {collectionId: string, position: integer}

listPromotions:
  description: List checkout promotions and how often each was used.
  effect: read
  inputs:
    phase?: upcoming|running|ended
  outputs: {promotions: [{promotionId: string, code: string, percentOff: integer, uses: integer, endsAt: datetime}]}

createPromotion:
  description: Create a discount code that shoppers enter at checkout.
  effect: write
  inputs:
    code: string
    percentOff: integer 1..100
    endsAt: datetime
    minBasketCents?: integer
    maxUses?: integer
  outputs: {promotionId: string, code: string}

endPromotion:
  description: End a promotion now and retire its code for good.
  effect: destructive
  inputs:
    promotionId: string
  outputs: {endedAt: datetime, uses: integer}

priceBasket:
  description: Work out what a basket would cost at checkout, without placing an order.
  effect: read
  inputs:
    lines: [{variantId: string, quantity: integer}]
    promoCode?: string
  outputs: {subtotalCents: integer, discountCents: integer, taxCents: integer, totalCents: integer}

listAbandonedBaskets:
  description: List baskets that shoppers left without checking out.
  effect: read
  inputs:
    idleHours?: integer 1..720 = 24
    minValueCents?: integer
  outputs: {baskets: [{basketId: string, valueCents: integer, lastStep: string, lastSeenAt: datetime}]}

setFreeDeliveryThreshold:
  description: Set the basket value above which checkout charges nothing for delivery.
  effect: write
  inputs:
    country: string (two-letter code)
    thresholdCents: integer 0..
  outputs: {country: string, thresholdCents: integer}

listReviews:
  description: List shoppers' product reviews, newest first.
  effect: read
  inputs:
    listingId?: string
    maxStars?: integer 1..5
    moderation?: pending|approved|hidden
  outputs: {reviews: [{reviewId: string, listingId: string, stars: integer, body: string, verifiedPurchase: boolean}]}

moderateReview:
  description: Approve a product review for display, or hide it.
  effect: write
  inputs:
    reviewId: string
    decision: approve|hide
  outputs: {reviewId: string, moderation: string}

replyToReview:
  description: Post the shop's public reply under a product review.
  effect: write
  inputs:
    reviewId: string
    body: string
  outputs: {replyId: string, postedAt: datetime}

eraseReview:
  description: Erase a product review and its author's details irreversibly.
  effect: destructive
  inputs:
    reviewId: string
    reason: author_request|fraud|legal
  outputs: {erased: boolean, newAverageStars: number}

listMissedSearches:
  description: List the terms that shoppers searched for and got no products.
  effect: read
  inputs:
    days?: integer 1..90 = 30
  outputs: {terms: [{term: string, searches: integer}]}

addSearchSynonyms:
  description: Make the shop's search box treat several words as the same.
  effect: write
  inputs:
    words: string[]
  outputs: {synonymSetId: string}

getCheckoutFunnel:
  description: Count the shop visits that reached each step from product page to purchase.
  effect: read
  inputs:
    fromDate: date
    toDate: date
    device?: desktop|phone|tablet
  outputs: {productViews: integer, baskets: integer, checkoutsStarted: integer, purchases: integer}
