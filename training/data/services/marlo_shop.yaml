search_listings:
  description: Search the store's catalogue by words in the title or by tag.
  effect: read
  inputs: {q: string}
  outputs: {listings: [{listing_id: string, title: string}]}
get_listing:
  description: Full text, tags and visibility of one listing.
  effect: read
  inputs: {listing_id: string}
  outputs: {title: string, body: string, tags: "string[]", visible: boolean}
create_listing:
  description: Add a new product to the catalogue.
  effect: write
  inputs: {title: string, price: number, "body?": string}
  outputs: {listing_id: string}
hide_listing:
  description: Take a listing off the storefront. Its data is kept.
  effect: write
  inputs: {listing_id: string}
delete_listing:
  description: Permanently remove a listing with all its variants.
  effect: destructive
  inputs: {listing_id: string}
list_variants:
  description: Sizes and colours of a listing, with price and stock.
  effect: read
  inputs: {listing_id: string}
  outputs: {variants: [{variant_id: string, label: string, price: number, stock: integer}]}
set_variant_price:
  description: Change the price of one variant.
  effect: write
  inputs: {variant_id: string, price: number}
set_variant_stock:
  description: Set the sellable quantity of one variant.
  effect: write
  inputs: {variant_id: string, quantity: integer}
search_orders:
  description: Find orders by buyer name, date or state.
  effect: read
  inputs: {"buyer?": string, "since?": date, "state?": open|shipped|cancelled}
  outputs: {orders: [{order_id: string, buyer: string, placed: date}]}
get_order:
  description: One order with its address, payment state and line items.
  effect: read
  inputs: {order_id: string}
  outputs: {address: string, paid: boolean, lines: [{line_id: string, title: string, quantity: integer}]}
cancel_order:
  description: Cancel a whole unshipped order and return the payment.
  effect: destructive
  inputs: {order_id: string}
fulfil_order:
  description: Mark an order as shipped and notify the buyer.
  effect: write
  inputs: {order_id: string, "tracking?": string}
change_order_address:
  description: Replace the delivery address of an order.
  effect: write
  inputs: {order_id: string, address: string}
refund_line:
  description: Refund a single line item. The rest of the order stands.
  effect: write
  inputs: {line_id: string}
  outputs: {amount: number}
list_vouchers:
  description: List discount codes and their usage.
  effect: read
  outputs: {vouchers: [{voucher_id: string, code: string, uses: integer}]}
create_voucher:
  description: Create a discount code.
  effect: write
  inputs: {code: string, percent: number, "ends?": date}
  outputs: {voucher_id: string}
end_voucher:
  description: Expire a discount code now.
  effect: write
  inputs: {voucher_id: string}
