createContact:
  description: Add a new sales contact.
  effect: write
  inputs:
    name: string
    email: string
    companyId?: string
  outputs: {contactId: string, companyId: string, ownerEmail: string}

searchContacts:
  description: Search sales contacts by person or company name.
  effect: read
  inputs:
    query: string
  outputs: {contacts: [{contactId: string, name: string, jobTitle: string, company: string, companyId: string, email: string, archived: boolean}]}

getContact:
  description: Get a contact's full record, including phone numbers and postal address.
  effect: read
  inputs:
    contactId: string
  outputs: {contactId: string, name: string, email: string, mobile: string, officePhone: string, street: string, city: string, postcode: string, country: string, companyId: string, referredByContactId: string, ownerEmail: string}

getConsent:
  description: Show which kinds of marketing a contact has agreed to.
  effect: read
  inputs:
    contactId: string
  outputs: {consents: [{purpose: string, granted: boolean, source: string, recordedAt: datetime}]}

archiveContact:
  description: Hide a contact from active lists, keeping its history.
  effect: write
  inputs:
    contactId: string
  outputs: {contactId: string, archived: boolean}

deleteContact:
  description: Erase a contact and its history for good.
  effect: destructive
  inputs:
    contactId: string
  outputs: {contactId: string, deletedAt: datetime}

listImports:
  description: List past spreadsheet imports and their rejected rows.
  effect: read
  outputs: {imports: [{importId: string, fileName: string, added: integer, rejected: integer, ranAt: datetime}]}

getLeadSources:
  description: Count new leads and their conversion rate by source.
  effect: read
  inputs:
    since: date
  outputs: {sources: [{source: string, leads: integer, convertedPercent: number}]}

listDeals:
  description: List sales deals, optionally for one company or stage.
  effect: read
  inputs:
    companyId?: string
    stage?: lead|proposal|negotiation|won|lost
  outputs: {deals: [{dealId: string, title: string, stage: string, value: number, currency: string, probability: integer, closeDate: date, companyId: string, buyerContactId: string, technicalContactId: string, ownerEmail: string}]}

createDeal:
  description: Open a new deal with a company, at the lead stage.
  effect: write
  inputs:
    companyId: string
    title: string
    currency: USD|EUR|GBP|KRW|JPY
  outputs: {dealId: string, companyId: string, stage: string}

updateDeal:
  description: Change a deal's stage, value, win probability or expected close date.
  effect: write
  inputs:
    dealId: string
    stage?: lead|proposal|negotiation|won|lost
    value?: number (whole units of its currency)
    probability?: integer (percent)
    closeDate?: date
  outputs: {dealId: string, stage: string, value: number, currency: string, probability: integer, closeDate: date}

addCompetitor:
  description: Mark a rival vendor as bidding on a deal.
  effect: write
  inputs:
    dealId: string
    vendor: string
  outputs: {competitorId: string, dealId: string}

getForecast:
  description: Get the sales team's weighted revenue forecast for a quarter.
  effect: read
  inputs:
    year: integer
    quarter: integer 1..4
  outputs: {committed: number, weighted: number, bestCase: number, quota: number, currency: string}

listNotes:
  description: Read the notes on a contact or deal.
  effect: read
  inputs:
    recordId: string (contact or deal id)
  outputs: {notes: [{noteId: string, text: string, authorEmail: string, createdAt: datetime}]}

addNote:
  description: Add a note to a contact or deal.
  effect: write
  inputs:
    recordId: string (contact or deal id)
    text: string
  outputs: {noteId: string, recordId: string}

deleteNote:
  description: Erase one note from a contact or deal for good.
  effect: destructive
  inputs:
    noteId: string
  outputs: {noteId: string, recordId: string}

listTerritories:
  description: List sales territories with their countries and quotas.
  effect: read
  outputs: {territories: [{territoryId: string, name: string, countries: "string[]", quota: number, currency: string}]}

setQuota:
  description: Set a sales territory's target for a year.
  effect: write
  inputs:
    territoryId: string
    year: integer
    amount: number (whole US dollars)
  outputs: {territoryId: string, year: integer, quota: number}

addReminder:
  description: Remind yourself to follow up on a contact or deal on a given day.
  effect: write
  inputs:
    recordId: string (contact or deal id)
    dueDate: date
    text?: string
  outputs: {reminderId: string, recordId: string, dueDate: date}
