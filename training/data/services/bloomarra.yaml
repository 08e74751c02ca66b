browseBouquets:
  description: Flowers by occasion, colour or budget.
  effect: read
  inputs: {q: string}
  outputs: {bouquets: [{bouquetId: string, name: string, price: number}]}
careAndSafety:
  description: How to keep a bouquet alive and whether it is toxic to pets.
  effect: read
  inputs: {bouquetId: string}
addressBook:
  description: People you send flowers to.
  effect: read
  outputs: {contacts: [{contactId: string, name: string, address: string}]}
updateAddress:
  description: Change a contact's address for the future.
  effect: write
  inputs: {contactId: string, address: string}
sendFlowers:
  description: Order a bouquet for a saved contact.
  effect: write
  inputs: {bouquetId: string, contactId: string, "day?": date}
  outputs: {orderId: string}
recentOrders:
  description: Flowers you have ordered.
  effect: read
  outputs: {orders: [{orderId: string, bouquetId: string, contactId: string, to: string}]}
deliveryStatus:
  description: Whether an order has arrived, with a doorstep photo.
  effect: read
  inputs: {orderId: string}
writeCard:
  description: Set or rewrite the note that goes with an order.
  effect: write
  inputs: {orderId: string, text: string}
addExtra:
  description: Add a small gift to an order.
  effect: write
  inputs: {orderId: string, extra: vase|chocolates|balloon|wine}
stopOrder:
  description: Cancel before dispatch.
  effect: destructive
  inputs: {orderId: string}
freshnessClaim:
  description: Get a free redelivery for wilted or crushed flowers.
  effect: write
  inputs: {orderId: string}
rememberOccasion:
  description: Yearly reminder of a contact's special day. Nothing is ordered.
  effect: write
  inputs: {contactId: string, day: date, label: string}
upcomingOccasions:
  description: Special days coming soon.
  effect: read
  outputs: {occasions: [{contactId: string, label: string, day: date}]}
