findGroceries:
  description: Search the supermarket range with prices and stock.
  effect: read
  inputs: {q: string}
  outputs: {products: [{sku: string, name: string, price: number}]}
getLabel:
  description: Ingredients, allergens and nutrition of a product.
  effect: read
  inputs: {sku: string}
viewBasket:
  description: What is in the basket and the running total.
  effect: read
  outputs: {lines: [{lineId: string, sku: string, name: string}], total: number}
addToBasket:
  description: Put a product in the basket.
  effect: write
  inputs: {sku: string, "qty?": integer}
dropLine:
  description: Remove one basket line.
  effect: write
  inputs: {lineId: string}
emptyBasket:
  description: Clear the entire basket.
  effect: destructive
forbidSubstitute:
  description: Tell the picker not to replace a basket line when it is sold out.
  effect: write
  inputs: {lineId: string}
listSlots:
  description: Free delivery windows.
  effect: read
  inputs: {"day?": date}
  outputs: {slots: [{slotId: string, start: datetime}]}
checkout:
  description: Pay for the basket and have it delivered in a window.
  effect: write
  inputs: {slotId: string}
  outputs: {orderId: string}
listOrders:
  description: Past and pending orders.
  effect: read
  outputs: {orders: [{orderId: string, day: date, total: number}]}
getOrderItems:
  description: The itemised receipt of an order.
  effect: read
  inputs: {orderId: string}
  outputs: {items: [{itemId: string, sku: string, name: string}]}
refundItem:
  description: Claim money back for a missing, spoiled or damaged item.
  effect: write
  inputs: {itemId: string, reason: string}
trackVan:
  description: Driver position and arrival estimate.
  effect: read
  inputs: {orderId: string}
rescheduleOrder:
  description: Move a paid order to another window.
  effect: write
  inputs: {orderId: string, slotId: string}
cancelOrder:
  description: Call off a pending order.
  effect: destructive
  inputs: {orderId: string}
