FindClient:
  description: Clients of a freelance web designer.
  effect: read
  inputs: {name: string}
  outputs: {clients: [{clientId: string, name: string, phone: string}]}
ListSites:
  description: Websites by client or domain.
  effect: read
  inputs: {"clientId?": string, "domain?": string}
  outputs: {sites: [{siteId: string, domain: string, clientId: string}]}
StopSite:
  description: Take a site offline, keeping its data.
  effect: write
  inputs: {siteId: string}
StartSite:
  description: Bring a stopped site online.
  effect: write
  inputs: {siteId: string}
RestartSite:
  description: Reboot a running site.
  effect: write
  inputs: {siteId: string}
CloneSite:
  description: Copy a site to a staging twin.
  effect: write
  inputs: {siteId: string}
DestroySite:
  description: Delete a site and its data.
  effect: destructive
  inputs: {siteId: string}
ListSnapshots:
  description: Saved states of a site.
  effect: read
  inputs: {siteId: string}
  outputs: {snapshots: [{snapshotId: string, takenAt: datetime}]}
TakeSnapshot:
  description: Save the present state.
  effect: write
  inputs: {siteId: string}
RestoreSnapshot:
  description: Roll back to a saved state.
  effect: destructive
  inputs: {snapshotId: string}
ListMailboxes:
  description: A client's mail accounts.
  effect: read
  inputs: {clientId: string}
  outputs: {mailboxes: [{mailboxId: string, address: string}]}
CreateMailbox:
  description: New mail account.
  effect: write
  inputs: {clientId: string, localPart: string}
ForwardMailbox:
  description: Pass incoming mail on to another address.
  effect: write
  inputs: {mailboxId: string, to: string}
ResetMailboxPassword:
  description: Issue a new password.
  effect: write
  inputs: {mailboxId: string}
DeleteMailbox:
  description: Remove an account and its mail.
  effect: destructive
  inputs: {mailboxId: string}
SearchTickets:
  description: Support requests from clients.
  effect: read
  inputs: {q: string}
  outputs: {tickets: [{ticketId: string, subject: string, siteId: string}]}
ReplyTicket:
  description: Answer the client.
  effect: write
  inputs: {ticketId: string, text: string}
NoteTicket:
  description: Internal remark hidden from the client.
  effect: write
  inputs: {ticketId: string, text: string}
HandOverTicket:
  description: Give a ticket to a colleague.
  effect: write
  inputs: {ticketId: string, colleague: string}
ListBills:
  description: Bills of a client.
  effect: read
  inputs: {clientId: string}
  outputs: {bills: [{billId: string, amount: number, paid: boolean}]}
SendBill:
  description: Bill a client.
  effect: write
  inputs: {clientId: string, amount: number}
RefundBill:
  description: Pay a bill back.
  effect: write
  inputs: {billId: string}
