GetPolicies: {description: "Enumerates contracts of insurance by named insured or insured risk.", effect: read, inputs: {"q?": string}, outputs: {policies: [{policyId: string, insured: string, risk: string}]}}
GetQuotes: {description: "Enumerates unbound premium indications.", effect: read, inputs: {"q?": string}, outputs: {quotes: [{quoteId: string, risk: string, premium: number}]}}
PostQuotes: {description: "Rates a prospective risk and yields a non-binding premium indication.", effect: write, inputs: {risk: string}, outputs: {quoteId: string}}
PostQuotesQuoteBind: {description: "Binds an indication and incepts cover.", effect: write, inputs: {quoteId: string}, outputs: {policyId: string}}
PostPoliciesPolicy: {description: "Endorses the correspondence particulars of the named insured.", effect: write, inputs: {policyId: string, "address?": string, "email?": string}}
PostPoliciesPolicyCancel: {description: "Effects mid-term cancellation with pro rata return of unearned premium.", effect: destructive, inputs: {policyId: string}}
PostPoliciesPolicyNonrenew: {description: "Elects expiry at term in lieu of tacit renewal.", effect: write, inputs: {policyId: string}}
PostPoliciesPolicyRenew: {description: "Incepts a successive term on the offered conditions.", effect: write, inputs: {policyId: string}}
PostPoliciesPolicyLayup: {description: "Places cover in temporary abeyance during non-use of the risk.", effect: write, inputs: {policyId: string, until: date}}
PostPoliciesPolicyReinstate: {description: "Restores a lapsed contract to in-force status.", effect: write, inputs: {policyId: string}}
GetPoliciesPolicyPerils: {description: "Retrieves insured perils, exclusions and indemnity limits.", effect: read, inputs: {policyId: string}}
PostPoliciesPolicyDeductible: {description: "Endorses the per-occurrence self-insured retention.", effect: write, inputs: {policyId: string, amount: number}}
PostPoliciesPolicyLimits: {description: "Endorses the aggregate sum insured.", effect: write, inputs: {policyId: string, amount: number}}
GetPoliciesPolicyCertificate: {description: "Retrieves the evidentiary certificate of insurance.", effect: read, inputs: {policyId: string}}
GetPoliciesPolicyLossRuns: {description: "Retrieves the certified loss experience and no-claims entitlement.", effect: read, inputs: {policyId: string}}
GetPoliciesPolicyOperators: {description: "Enumerates permitted vehicle operators.", effect: read, inputs: {policyId: string}, outputs: {operators: [{operatorId: string, name: string}]}}
PostPoliciesPolicyOperators: {description: "Endorses an additional permitted vehicle operator.", effect: write, inputs: {policyId: string, name: string}}
DeletePoliciesPolicyOperatorsOperator: {description: "Strikes a permitted operator from the schedule.", effect: destructive, inputs: {operatorId: string}}
GetPoliciesPolicyArticles: {description: "Enumerates individually scheduled personal articles.", effect: read, inputs: {policyId: string}, outputs: {articles: [{articleId: string, label: string, value: number}]}}
PostPoliciesPolicyArticles: {description: "Schedules a high-value personal article under a floater.", effect: write, inputs: {policyId: string, label: string, value: number}}
PostPoliciesPolicyArticlesArticle: {description: "Revises the agreed valuation of a scheduled article.", effect: write, inputs: {articleId: string, value: number}}
DeletePoliciesPolicyArticlesArticle: {description: "Deschedules an article upon cessation of insurable interest.", effect: destructive, inputs: {articleId: string}}
PostPoliciesPolicyBeneficiaries: {description: "Nominates the recipient of death benefit proceeds.", effect: write, inputs: {policyId: string, name: string}}
GetPoliciesPolicyInstallments: {description: "Enumerates premium installments with due dates and arrears.", effect: read, inputs: {policyId: string}, outputs: {installments: [{installmentId: string, due: date, paid: boolean}]}}
PostInstallmentsInstallmentRemit: {description: "Collects a premium installment immediately.", effect: write, inputs: {installmentId: string}}
PostInstallmentsInstallmentDefer: {description: "Grants forbearance on a premium installment.", effect: write, inputs: {installmentId: string, until: date}}
PostPoliciesPolicyMandate: {description: "Substitutes the direct debit mandate funding the premium.", effect: write, inputs: {policyId: string, iban: string}}
PostPoliciesPolicyAssistance: {description: "Dispatches a contracted roadside recovery provider.", effect: write, inputs: {policyId: string, location: string}}
GetClaims: {description: "Enumerates notified losses with adjudication status.", effect: read, inputs: {"q?": string}, outputs: {claims: [{claimId: string, loss: string, status: string, policyId: string}]}}
PostClaims: {description: "Lodges first notice of loss under an in-force contract.", effect: write, inputs: {policyId: string, narrative: string}, outputs: {claimId: string}}
PostClaimsClaim: {description: "Amends the narrative or date of a notified loss.", effect: write, inputs: {claimId: string, "narrative?": string, "date?": date}}
PostClaimsClaimWithdraw: {description: "Retracts a notice of loss without indemnity.", effect: destructive, inputs: {claimId: string}}
PostClaimsClaimExhibits: {description: "Appends documentary proof of loss.", effect: write, inputs: {claimId: string, file: string}}
PostClaimsClaimInspections: {description: "Appoints a loss adjuster for on-site appraisal.", effect: write, inputs: {claimId: string, date: date}}
GetClaimsClaimSettlements: {description: "Enumerates tendered indemnity proposals and their quantum.", effect: read, inputs: {claimId: string}, outputs: {settlements: [{settlementId: string, amount: number}]}}
PostClaimsClaimSettlementsSettlementAccept: {description: "Executes a full and final discharge for the tendered quantum.", effect: write, inputs: {settlementId: string}}
PostClaimsClaimSettlementsSettlementContest: {description: "Refers the tendered quantum to internal dispute resolution.", effect: write, inputs: {settlementId: string}}
