companySearch:
  description: Look for customer and prospect companies by name, town or sector.
  effect: read
  inputs: {term: string}
  outputs: {companies: [{companyId: string, name: string}]}
companyCreate:
  description: Register a company that is not yet in the CRM.
  effect: write
  inputs: {name: string, "website?": string}
  outputs: {companyId: string}
companyTimeline:
  description: Past calls, visits and mails with a company, newest first.
  effect: read
  inputs: {companyId: string}
  outputs: {touches: [{when: datetime, summary: string}]}
contactSearch:
  description: Find a person by name or email. Returns their phone number too.
  effect: read
  inputs: {term: string}
  outputs: {contacts: [{contactId: string, name: string, phone: string}]}
contactCreate:
  description: Save a new person.
  effect: write
  inputs: {name: string, "email?": string, "companyId?": string}
  outputs: {contactId: string}
contactUpdate:
  description: Change a person's phone, email or job title.
  effect: write
  inputs: {contactId: string, "phone?": string, "email?": string, "title?": string}
contactErase:
  description: Remove a person and all their data for good.
  effect: destructive
  inputs: {contactId: string}
touchLog:
  description: Record a call or visit that has already happened.
  effect: write
  inputs: {contactId: string, summary: string}
touchPlan:
  description: Set a reminder to get back to a person.
  effect: write
  inputs: {contactId: string, due: date}
pursuitSearch:
  description: Find pursuits (sales deals) by title, customer or stage.
  effect: read
  inputs: {"term?": string, "stage?": string}
  outputs: {pursuits: [{pursuitId: string, title: string, value: number}]}
pursuitOpen:
  description: Start a deal with a company.
  effect: write
  inputs: {companyId: string, title: string, "value?": number}
  outputs: {pursuitId: string}
pursuitAdvance:
  description: Put an open deal in another stage. Not for winning or losing it.
  effect: write
  inputs: {pursuitId: string, stage: qualified|demo|proposal|negotiation}
pursuitClose:
  description: End a deal as won or lost.
  effect: write
  inputs: {pursuitId: string, outcome: won|lost, "reason?": string}
pursuitForecast:
  description: Expected revenue from all open deals for a period, weighted by stage.
  effect: read
  inputs: {period: string}
  outputs: {expected: number}
quoteList:
  description: The price offers prepared for a deal.
  effect: read
  inputs: {pursuitId: string}
  outputs: {quotes: [{quoteId: string, total: number, created: date}]}
quoteDiscount:
  description: Reduce the price of an offer.
  effect: write
  inputs: {quoteId: string, percent: number}
quoteSend:
  description: Email an offer to the customer.
  effect: write
  inputs: {quoteId: string}
