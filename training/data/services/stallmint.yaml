GetMerchants: {description: "Enumerates third-party merchants of record by trading name.", effect: read, inputs: {"q?": string}, outputs: {merchants: [{merchantId: string, name: string, status: string}]}}
PostMerchants: {description: "Issues an onboarding solicitation to a prospective merchant.", effect: write, inputs: {email: string}, outputs: {merchantId: string}}
PostMerchantsMerchantApprove: {description: "Concludes KYB vetting affirmatively and confers trading privileges.", effect: write, inputs: {merchantId: string}}
PostMerchantsMerchantSuspend: {description: "Reversibly withdraws trading privileges as an enforcement measure.", effect: write, inputs: {merchantId: string}}
PostMerchantsMerchantAbsence: {description: "Declares a voluntary non-trading interval without performance penalty.", effect: write, inputs: {merchantId: string, until: date}}
PostMerchantsMerchantCommission: {description: "Sets the operator take rate levied on GMV.", effect: write, inputs: {merchantId: string, percent: number}}
DeleteMerchantsMerchant: {description: "Terminates the merchant agreement irrevocably.", effect: destructive, inputs: {merchantId: string}}
GetMerchantsMerchantScorecard: {description: "Reports order defect rate and dispatch SLA adherence.", effect: read, inputs: {merchantId: string}}
GetMerchantsMerchantEscrow: {description: "Retrieves accrued undisbursed proceeds.", effect: read, inputs: {merchantId: string}}
GetMerchantsMerchantDisbursements: {description: "Enumerates historical settlement remittances.", effect: read, inputs: {merchantId: string}}
PostMerchantsMerchantDisbursements: {description: "Initiates off-cycle settlement of escrowed proceeds.", effect: write, inputs: {merchantId: string}}
GetOffers: {description: "Enumerates catalog offers by title or merchant.", effect: read, inputs: {"q?": string, "merchantId?": string}, outputs: {offers: [{offerId: string, title: string, merchantId: string}]}}
PostOffers: {description: "Publishes a sellable SKU to the catalog.", effect: write, inputs: {title: string, price: number}, outputs: {offerId: string}}
PostOffersOffer: {description: "Mutates the title or merchandising copy of an offer.", effect: write, inputs: {offerId: string, "title?": string, "copy?": string}}
PostOffersOfferPrice: {description: "Sets the standing unit consideration of an offer.", effect: write, inputs: {offerId: string, price: number}}
PostOffersOfferMarkdowns: {description: "Schedules a time-bounded promotional reduction.", effect: write, inputs: {offerId: string, percent: number, until: date}}
PostOffersOfferInventory: {description: "Overwrites the available-to-promise quantity.", effect: write, inputs: {offerId: string, quantity: integer}}
PostOffersOfferMedia: {description: "Appends a gallery image asset.", effect: write, inputs: {offerId: string, file: string}}
PostOffersOfferDelist: {description: "Suppresses storefront visibility while retaining the record.", effect: write, inputs: {offerId: string}}
PostOffersOfferRelist: {description: "Restores storefront visibility to a delisted offer.", effect: write, inputs: {offerId: string}}
DeleteOffersOffer: {description: "Expunges an offer and its history.", effect: destructive, inputs: {offerId: string}}
GetOffersOfferRatings: {description: "Enumerates verified-purchase consumer feedback.", effect: read, inputs: {offerId: string}, outputs: {ratings: [{ratingId: string, stars: integer, text: string}]}}
PostOffersOfferRatingsRatingResponse: {description: "Publishes a merchant rejoinder to consumer feedback.", effect: write, inputs: {ratingId: string, text: string}}
PostOffersOfferRatingsRatingFlag: {description: "Refers consumer feedback for trust and safety moderation.", effect: write, inputs: {ratingId: string}}
GetOrders: {description: "Enumerates commercial orders by purchaser or item.", effect: read, inputs: {"q?": string}, outputs: {orders: [{orderId: string, buyer: string, merchantId: string, offerId: string}]}}
PostOrdersOrder: {description: "Amends the consignee address prior to fulfilment.", effect: write, inputs: {orderId: string, address: string}}
PostOrdersOrderCancel: {description: "Voids an unfulfilled order.", effect: destructive, inputs: {orderId: string}}
PostOrdersOrderRefunds: {description: "Credits all or part of the captured amount to the original tender.", effect: write, inputs: {orderId: string, "amount?": number}}
PostOrdersOrderMessages: {description: "Relays correspondence to the purchaser through the anonymized channel.", effect: write, inputs: {orderId: string, text: string}}
GetOrdersOrderConsignments: {description: "Retrieves carrier scan milestones and projected delivery.", effect: read, inputs: {orderId: string}}
PostOrdersOrderConsignments: {description: "Records tender to the carrier and transitions the order to fulfilled.", effect: write, inputs: {orderId: string, "tracking?": string}}
PostOrdersOrderWaybill: {description: "Procures a printable prepaid outbound carriage document.", effect: write, inputs: {orderId: string}}
GetOrdersOrderInvoice: {description: "Retrieves the VAT-compliant fiscal document.", effect: read, inputs: {orderId: string}}
GetRmas: {description: "Enumerates return merchandise authorization petitions.", effect: read, inputs: {"orderId?": string, "buyer?": string}, outputs: {rmas: [{rmaId: string, orderId: string, reason: string}]}}
PostRmasRmaAuthorize: {description: "Grants a reverse logistics petition.", effect: write, inputs: {rmaId: string}}
PostRmasRmaDecline: {description: "Refuses a reverse logistics petition.", effect: write, inputs: {rmaId: string}}
PostRmasRmaReceive: {description: "Acknowledges physical intake of returned merchandise.", effect: write, inputs: {rmaId: string}}
