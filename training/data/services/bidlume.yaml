GetCampaigns: {description: "Enumerates campaign entities under the advertiser seat with serving state.", effect: read, inputs: {"q?": string}, outputs: {campaigns: [{campaignId: string, name: string, state: string}]}}
PostCampaigns: {description: "Instantiates a campaign with a declared optimization objective.", effect: write, inputs: {name: string, "objective?": reach|traffic|sales}, outputs: {campaignId: string}}
PostCampaignsCampaign: {description: "Mutates the designation or flight dates of a campaign.", effect: write, inputs: {campaignId: string, "name?": string, "start?": date, "end?": date}}
PostCampaignsCampaignPause: {description: "Reversibly withdraws all subordinate line items from auction participation.", effect: write, inputs: {campaignId: string}}
PostCampaignsCampaignResume: {description: "Restores auction eligibility to a paused campaign.", effect: write, inputs: {campaignId: string}}
PostCampaignsCampaignClone: {description: "Produces a deep replica of the campaign hierarchy in draft state.", effect: write, inputs: {campaignId: string}}
DeleteCampaignsCampaign: {description: "Permanently removes a campaign and its descendants.", effect: destructive, inputs: {campaignId: string}}
PostCampaignsCampaignBudget: {description: "Sets the daily or lifetime expenditure ceiling governing pacing.", effect: write, inputs: {campaignId: string, amount: number, "period?": daily|lifetime}}
GetCampaignsCampaignInsights: {description: "Retrieves aggregate impressions, CTR, expenditure and ROAS.", effect: read, inputs: {campaignId: string}}
GetCampaignsCampaignInsightsDemographics: {description: "Disaggregates delivery by age cohort and gender dimension.", effect: read, inputs: {campaignId: string}}
GetCampaignsCampaignSearchTerms: {description: "Reports verbatim user queries that matched into the auction.", effect: read, inputs: {campaignId: string}}
GetCampaignsCampaignLineItems: {description: "Enumerates the line items, or ad groups, subordinate to a campaign.", effect: read, inputs: {campaignId: string}, outputs: {items: [{lineItemId: string, name: string}]}}
PostCampaignsCampaignLineItems: {description: "Instantiates a subordinate line item.", effect: write, inputs: {campaignId: string, name: string}, outputs: {lineItemId: string}}
PostLineItemsLineItemBid: {description: "Sets the maximum CPC tendered at auction.", effect: write, inputs: {lineItemId: string, maxCpc: number}}
PostLineItemsLineItemGeo: {description: "Constrains eligibility to designated market areas or a geofence.", effect: write, inputs: {lineItemId: string, areas: "string[]"}}
PostLineItemsLineItemDayparts: {description: "Constrains eligibility to recurring intraweek intervals.", effect: write, inputs: {lineItemId: string, intervals: "string[]"}}
PostLineItemsLineItemFrequencyCap: {description: "Bounds impressions per unique user within a rolling window.", effect: write, inputs: {lineItemId: string, max: integer}}
GetLineItemsLineItemKeywords: {description: "Enumerates positive keyword criteria.", effect: read, inputs: {lineItemId: string}, outputs: {keywords: [{keywordId: string, text: string}]}}
PostLineItemsLineItemKeywords: {description: "Appends a positive keyword criterion for query matching.", effect: write, inputs: {lineItemId: string, text: string}}
DeleteLineItemsLineItemKeywordsKeyword: {description: "Detaches an existing positive keyword criterion.", effect: destructive, inputs: {keywordId: string}}
PostCampaignsCampaignNegativeKeywords: {description: "Appends an exclusionary criterion suppressing eligibility on matching queries.", effect: write, inputs: {campaignId: string, text: string}}
PostCampaignsCampaignPlacementExclusions: {description: "Suppresses delivery on specified publisher inventory for brand suitability.", effect: write, inputs: {campaignId: string, domain: string}}
GetCreatives: {description: "Enumerates creative assets by headline or subject.", effect: read, inputs: {"q?": string}, outputs: {creatives: [{creativeId: string, headline: string, campaignId: string}]}}
PostCreatives: {description: "Ingests a creative comprising copy and imagery.", effect: write, inputs: {headline: string, "image?": string}, outputs: {creativeId: string}}
PostCreativesCreative: {description: "Mutates the copy or click-through destination of a creative.", effect: write, inputs: {creativeId: string, "headline?": string, "url?": string}}
GetCreativesCreativePreview: {description: "Renders a creative as served in a placement.", effect: read, inputs: {creativeId: string}}
GetCreativesCreativeReview: {description: "Retrieves the editorial policy verdict and cited violations.", effect: read, inputs: {creativeId: string}}
PostCreativesCreativeReviewAppeal: {description: "Petitions for re-adjudication of an adverse editorial verdict.", effect: write, inputs: {creativeId: string}}
GetAudiences: {description: "Enumerates first-party segments with addressable cardinality.", effect: read, inputs: {"q?": string}, outputs: {audiences: [{audienceId: string, name: string, size: integer}]}}
PostAudiences: {description: "Onboards a first-party segment from hashed CRM identifiers.", effect: write, inputs: {name: string, file: string}, outputs: {audienceId: string}}
PostAudiencesAudienceLookalikes: {description: "Derives a modeled expansion segment from a seed.", effect: write, inputs: {audienceId: string}}
PostAudiencesAudienceOptOuts: {description: "Suppresses one data subject from a segment.", effect: write, inputs: {audienceId: string, email: string}}
PostLineItemsLineItemAudiences: {description: "Binds a segment as an inclusion criterion.", effect: write, inputs: {lineItemId: string, audienceId: string}}
GetPixels: {description: "Enumerates conversion tags with last-fired timestamps.", effect: read, outputs: {pixels: [{pixelId: string, domain: string, lastFired: datetime}]}}
PostPixels: {description: "Generates a conversion attribution tag for a web property.", effect: write, inputs: {domain: string}}
GetInvoices: {description: "Enumerates media billing documents and arrears.", effect: read, outputs: {invoices: [{invoiceId: string, month: string, due: number}]}}
PostInvoicesInvoiceSettle: {description: "Remits the outstanding amount through the default instrument.", effect: write, inputs: {invoiceId: string}}
