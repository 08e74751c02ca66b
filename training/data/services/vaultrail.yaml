GetParties: {description: "Enumerates natural and legal persons onboarded under the program.", effect: read, inputs: {"q?": string}, outputs: {parties: [{partyId: string, name: string}]}}
PostParties: {description: "Originates a party record as a prerequisite to any deposit relationship.", effect: write, inputs: {name: string, "email?": string}, outputs: {partyId: string}}
PostPartiesParty: {description: "Amends the domicile, legal name or contact attributes of a party.", effect: write, inputs: {partyId: string, "name?": string, "address?": string, "phone?": string}}
GetPartiesPartyKyc: {description: "Retrieves the disposition of the most recent CIP due diligence evaluation.", effect: read, inputs: {partyId: string}}
PostPartiesPartyKyc: {description: "Initiates CIP identity verification and sanctions screening.", effect: write, inputs: {partyId: string}}
GetAccounts: {description: "Enumerates demand deposit accounts by titleholder or nickname.", effect: read, inputs: {"partyId?": string, "nickname?": string}, outputs: {accounts: [{accountId: string, partyId: string, nickname: string}]}}
PostAccounts: {description: "Establishes a demand deposit account titled to a party.", effect: write, inputs: {partyId: string, "product?": checking|savings}, outputs: {accountId: string}}
PostAccountsAccount: {description: "Amends the nickname or overdraft tolerance of a deposit account.", effect: write, inputs: {accountId: string, "nickname?": string, "overdraft?": number}}
PostAccountsAccountClose: {description: "Effects terminal closure of the deposit relationship.", effect: destructive, inputs: {accountId: string}}
GetAccountsAccountBalances: {description: "Retrieves ledger and available positions net of encumbrances.", effect: read, inputs: {accountId: string}}
GetAccountsAccountStatements: {description: "Retrieves periodic disclosure documents in PDF rendition.", effect: read, inputs: {accountId: string, "period?": string}}
GetAccountsAccountCoordinates: {description: "Discloses the IBAN, BIC and ABA identifiers required for inbound remittance.", effect: read, inputs: {accountId: string}}
GetAccountsAccountPostings: {description: "Enumerates settled debit and credit entries.", effect: read, inputs: {accountId: string, "q?": string}, outputs: {postings: [{postingId: string, merchant: string, amount: number}]}}
GetAccountsAccountHolds: {description: "Enumerates outstanding encumbrances upon available funds.", effect: read, inputs: {accountId: string}, outputs: {holds: [{holdId: string, amount: number, memo: string}]}}
PostAccountsAccountHolds: {description: "Encumbers a stated amount without effecting a ledger movement.", effect: write, inputs: {accountId: string, amount: number}, outputs: {holdId: string}}
PostAccountsAccountHoldsHoldRelease: {description: "Discharges an encumbrance and restores availability.", effect: write, inputs: {holdId: string}}
GetCards: {description: "Enumerates issued payment instruments by cardholder or truncated PAN.", effect: read, inputs: {"partyId?": string, "last4?": string}, outputs: {cards: [{cardId: string, last4: string, accountId: string}]}}
PostCards: {description: "Issues an additional virtual or embossed debit instrument against a funding account.", effect: write, inputs: {accountId: string, form: virtual|physical}, outputs: {cardId: string}}
PostCardsCardActivate: {description: "Transitions a newly fulfilled instrument to the authorizable state.", effect: write, inputs: {cardId: string}}
PostCardsCardSuspend: {description: "Reversibly inhibits all authorizations on an instrument.", effect: write, inputs: {cardId: string}}
PostCardsCardReinstate: {description: "Restores authorization capability to a suspended instrument.", effect: write, inputs: {cardId: string}}
PostCardsCardTerminate: {description: "Permanently invalidates the PAN. No successor is produced.", effect: destructive, inputs: {cardId: string}}
PostCardsCardReissue: {description: "Fulfils a successor for a compromised or damaged instrument.", effect: write, inputs: {cardId: string}}
PostCardsCardPin: {description: "Overwrites the cardholder verification PIN block.", effect: write, inputs: {cardId: string}}
PostCardsCardControls: {description: "Configures velocity ceilings and MCC or territorial restrictions.", effect: write, inputs: {cardId: string, "ceiling?": number, "restrictions?": "string[]"}}
GetCardsCardAuthorizations: {description: "Enumerates network authorization attempts with decline reason codes.", effect: read, inputs: {cardId: string}}
GetCounterparties: {description: "Enumerates registered external beneficiaries.", effect: read, inputs: {"name?": string}, outputs: {counterparties: [{counterpartyId: string, name: string}]}}
PostCounterparties: {description: "Registers the settlement coordinates of an external beneficiary.", effect: write, inputs: {name: string, iban: string}, outputs: {counterpartyId: string}}
DeleteCounterpartiesCounterparty: {description: "Deregisters an external beneficiary.", effect: destructive, inputs: {counterpartyId: string}}
GetTransfers: {description: "Enumerates originated credit transfers with clearing status.", effect: read, inputs: {"q?": string}, outputs: {transfers: [{transferId: string, beneficiary: string, status: string}]}}
PostTransfers: {description: "Originates a one-time credit transfer from the operating account to a beneficiary.", effect: write, inputs: {counterpartyId: string, amount: number}, outputs: {transferId: string}}
PostTransfersTransferCancel: {description: "Voids a queued credit transfer prior to the clearing cutoff.", effect: write, inputs: {transferId: string}}
PostTransfersTransferRecall: {description: "Solicits restitution of a settled transfer from the receiving institution.", effect: write, inputs: {transferId: string}}
PostStandingOrders: {description: "Establishes a periodic fixed-amount remittance instruction.", effect: write, inputs: {counterpartyId: string, amount: number, cadence: weekly|monthly}}
GetDisputes: {description: "Enumerates chargeback cases and their adjudication stage.", effect: read, outputs: {disputes: [{disputeId: string, merchant: string, stage: string}]}}
PostDisputes: {description: "Asserts a chargeback claim against a settled posting.", effect: write, inputs: {postingId: string, reason: string}, outputs: {disputeId: string}}
PostDisputesDisputeEvidence: {description: "Appends substantiating documentation to a chargeback case.", effect: write, inputs: {disputeId: string, file: string}}
PostDisputesDisputeWithdraw: {description: "Abandons a chargeback case and reverses provisional credit.", effect: destructive, inputs: {disputeId: string}}
