SearchConcerts:
  description: Find concerts by artist, venue, city or date.
  effect: read
  inputs: {Query: string}
  outputs: {Concerts: [{ConcertId: string, Artist: string, Start: datetime}]}
DescribeConcert:
  description: Door time, support acts, age limit and venue rules.
  effect: read
  inputs: {ConcertId: string}
  outputs: {Doors: datetime, Support: "string[]", Rules: string}
ListOffers:
  description: Seats and standing places on sale for a concert, with prices.
  effect: read
  inputs: {ConcertId: string}
  outputs: {Offers: [{OfferId: string, Section: string, Price: number}]}
HoldOffer:
  description: Set places aside for twenty minutes. Nothing is charged.
  effect: write
  inputs: {OfferId: string, Quantity: integer}
PurchaseOffer:
  description: Buy places with the saved card.
  effect: write
  inputs: {OfferId: string, Quantity: integer}
  outputs: {OrderId: string}
JoinWaitlist:
  description: Queue for returns at a sold-out concert.
  effect: write
  inputs: {ConcertId: string, "Quantity?": integer}
LeaveWaitlist:
  description: Give up a place in the queue.
  effect: write
  inputs: {ConcertId: string}
ListOrders:
  description: The user's purchases, newest first.
  effect: read
  outputs: {Orders: [{OrderId: string, Artist: string, Total: number}]}
GetReceipt:
  description: Tax receipt of an order, with fees.
  effect: read
  inputs: {OrderId: string}
  outputs: {PdfUrl: string, Fees: number}
RefundOrder:
  description: Return a whole order for money back. All its tickets become invalid.
  effect: destructive
  inputs: {OrderId: string}
ResendOrderEmail:
  description: Send the confirmation email again.
  effect: write
  inputs: {OrderId: string}
ListOrderTickets:
  description: Individual tickets of an order with their seats.
  effect: read
  inputs: {OrderId: string}
  outputs: {Tickets: [{TicketId: string, Seat: string, Holder: string}]}
TransferTicket:
  description: Give one ticket to another person at no charge.
  effect: write
  inputs: {TicketId: string, Email: string}
ResellTicket:
  description: Put one ticket on the fan marketplace.
  effect: write
  inputs: {TicketId: string, Price: number}
WithdrawResale:
  description: Take a ticket off the marketplace and keep it.
  effect: write
  inputs: {TicketId: string}
CreateWalletPass:
  description: Make a phone wallet pass for a ticket.
  effect: write
  inputs: {TicketId: string}
  outputs: {PassUrl: string}
