clientSearch:
  description: Look up a photographer's clients by name or firm.
  effect: read
  inputs: {query: string}
  outputs: {clients: [{clientId: string, name: string, email: string, phone: string}]}
clientEmail:
  description: Send a free-form email to a client right away.
  effect: write
  inputs: {clientId: string, body: string}
shootList:
  description: Shoots of one client or one day, each with its gallery and contract.
  effect: read
  inputs: {"clientId?": string, "date?": date}
  outputs: {shoots: [{shootId: string, title: string, galleryId: string, contractId: string}]}
shootBook:
  description: Put a new shoot in the diary.
  effect: write
  inputs: {clientId: string, start: datetime}
shootPostpone:
  description: Move a shoot to another date, keeping contract and deposit.
  effect: write
  inputs: {shootId: string, start: datetime}
shootCancel:
  description: Call a shoot off altogether.
  effect: destructive
  inputs: {shootId: string}
contractSend:
  description: Send the contract out for signature.
  effect: write
  inputs: {contractId: string}
contractStatus:
  description: Whether a contract has been opened and signed.
  effect: read
  inputs: {contractId: string}
gallerySearch:
  description: Find online galleries by title.
  effect: read
  inputs: {query: string}
  outputs: {galleries: [{galleryId: string, title: string}]}
galleryPublish:
  description: Make a gallery visible to its client.
  effect: write
  inputs: {galleryId: string}
galleryHide:
  description: Take a gallery offline. The photos are kept.
  effect: write
  inputs: {galleryId: string}
galleryClone:
  description: Make an independent copy of a gallery.
  effect: write
  inputs: {galleryId: string}
galleryPurge:
  description: Erase a gallery and its files beyond recovery.
  effect: destructive
  inputs: {galleryId: string}
commentList:
  description: Remarks and retouching wishes that viewers left in a gallery.
  effect: read
  inputs: {galleryId: string}
  outputs: {comments: [{commentId: string, author: string, text: string}]}
commentReply:
  description: Answer under a comment.
  effect: write
  inputs: {commentId: string, text: string}
commentDelete:
  description: Remove a comment.
  effect: destructive
  inputs: {commentId: string}
printOrderList:
  description: Albums and prints ordered by a client.
  effect: read
  inputs: {clientId: string}
  outputs: {orders: [{orderId: string, product: string}]}
printOrderTrack:
  description: Delivery progress of a print order.
  effect: read
  inputs: {orderId: string}
printOrderRedo:
  description: Have the lab make and ship an order again at no cost.
  effect: write
  inputs: {orderId: string}
printOrderRefund:
  description: Give back the price of a print order.
  effect: write
  inputs: {orderId: string}
invoiceIssue:
  description: Bill a client.
  effect: write
  inputs: {clientId: string, amount: number}
reminderSet:
  description: A private reminder for yourself.
  effect: write
  inputs: {at: datetime, text: string}
