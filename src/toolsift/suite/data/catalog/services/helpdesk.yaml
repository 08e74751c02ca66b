agentList:
  description: List support agents with their languages and workload.
  effect: read
  inputs:
    team?: general|technical|payments|returns
  outputs: {agents: [{agentId: string, name: string, email: string, team: string, languages: "string[]", openTickets: integer, online: boolean, leadId: string}]}

blocklistRead:
  description: List the sender domains barred from the support inbox.
  effect: read
  outputs: {entries: [{entryId: string, domain: string, addedAt: datetime, messagesDropped: integer}]}

macroList:
  description: List the canned answers available to support agents.
  effect: read
  inputs:
    language?: string
  outputs: {macros: [{macroId: string, title: string, body: string, language: string, uses: integer}]}

macroCreate:
  description: Save a canned answer for agents to reuse; nothing is sent.
  effect: write
  inputs:
    title: string
    body: string
  outputs: {macroId: string, title: string}

macroDelete:
  description: Permanently delete a canned answer.
  effect: destructive
  inputs:
    macroId: string
  outputs: {macroId: string, deleted: boolean}

ticketSearch:
  description: Search customer support tickets by subject words or requester.
  effect: read
  inputs:
    q: string
    status?: open|pending|solved
  outputs: {tickets: [{key: string, subject: string, status: string, priority: string, requesterName: string, company: string, assigneeId: string, openedAt: datetime}]}

ticketGet:
  description: Read one support ticket with its conversation, requester details and linked order.
  effect: read
  inputs:
    key: string
  outputs: {key: string, subject: string, status: string, priority: string, requesterId: string, requesterEmail: string, requesterPhone: string, assigneeId: string, assigneeEmail: string, previousAssigneeId: string, orderNumber: string, invoiceNumber: string, relatedKey: string, messages: [{author: string, body: string, internal: boolean, at: datetime}]}

ticketOpen:
  description: Open a support ticket on behalf of a customer.
  effect: write
  inputs:
    requesterEmail: string
    subject: string
    priority?: low|normal|high|urgent = normal
  outputs: {key: string, requesterId: string, status: string}

ticketTag:
  description: Put reporting tags on a support ticket.
  effect: write
  inputs:
    key: string
    tags: string[]
  outputs: {key: string, tags: "string[]"}

ticketAssign:
  description: Hand a support ticket to an agent.
  effect: write
  inputs:
    key: string
    agentId: string
  outputs: {key: string, assigneeId: string, previousAssigneeId: string}

slaList:
  description: List the response-time targets that apply to each support priority.
  effect: read
  outputs: {policies: [{policyId: string, priority: string, firstReplyMinutes: integer, resolutionHours: integer}]}

slaUpdate:
  description: Change the first-reply target of a support SLA policy.
  effect: write
  inputs:
    policyId: string
    firstReplyMinutes: integer
  outputs: {policyId: string, priority: string, firstReplyMinutes: integer}

ticketReply:
  description: Answer the customer on a support ticket.
  effect: write
  inputs:
    key: string
    body: string
  outputs: {key: string, messageId: string, sentTo: string}

ticketNote:
  description: Leave an internal note on a support ticket, unseen by the customer.
  effect: write
  inputs:
    key: string
    body: string
    minutesSpent?: integer = 0
  outputs: {key: string, noteId: string}

messageRedact:
  description: Black out a piece of sensitive text in one ticket message, for good.
  effect: destructive
  inputs:
    messageId: string
    text: string
  outputs: {key: string, messageId: string, occurrences: integer}

ticketUpdate:
  description: Set a support ticket's status or priority; solved tickets stay on record.
  effect: write
  inputs:
    key: string
    status?: open|pending|solved
    priority?: low|normal|high|urgent
  outputs: {key: string, status: string, priority: string}

volumeReport:
  description: Count incoming support requests per channel over a period.
  effect: read
  inputs:
    from: date
    to: date
  outputs: {channels: [{channel: string, received: integer, medianFirstReplyMinutes: number}]}

ticketDelete:
  description: Permanently delete a support ticket and its conversation.
  effect: destructive
  inputs:
    key: string
  outputs: {key: string, deleted: boolean}

satisfactionReport:
  description: Average the ratings that customers gave support over a period.
  effect: read
  inputs:
    from: date
    to: date
  outputs: {ratings: integer, averageScore: number, positivePercent: number}
