runQuery:
  description: Runs a query over objects of any type.
  effect: read
  inputs: {type: string, "where?": string, "count?": boolean}
getObject:
  description: Fetches one object by id.
  effect: read
  inputs: {id: string}
createObject:
  description: Creates an object.
  effect: write
  inputs: {type: string, fields: string}
updateObject:
  description: Updates a record.
  effect: write
  inputs: {id: string, fields: string}
incrementField:
  description: Raises or lowers a numeric field by an amount.
  effect: write
  inputs: {id: string, field: string, by: number}
deleteObject:
  description: Deletes a record.
  effect: destructive
  inputs: {id: string}
rollback:
  description: Undoes the last write.
  effect: write
nextPage:
  description: Continues the previous result set.
  effect: read
sendInvoice:
  description: Emails an invoice to the customer.
  effect: write
  inputs: {invoice: string}
approveExpense:
  description: Approves an expense claim.
  effect: write
  inputs: {expense: string}
closeTicket:
  description: Closes a support ticket.
  effect: write
  inputs: {ticket: string}
refundOrder:
  description: Refunds an order.
  effect: write
  inputs: {order: string}
mergeContacts:
  description: Merges duplicate contacts.
  effect: destructive
  inputs: {contacts: "string[]"}
resetPassword:
  description: Resets a user's password.
  effect: write
  inputs: {user: string}
