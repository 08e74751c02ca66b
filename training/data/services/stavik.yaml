find_article:
  description: Search the item master by name. Use this first when you have no article number.
  effect: read
  inputs: {name: string}
  outputs: {articles: [{article_no: string, name: string}]}
show_stock:
  description: Quantity on hand of an article at each site.
  effect: read
  inputs: {article_no: string}
  outputs: {sites: [{site: string, quantity: number}]}
show_shortages:
  description: All articles that are below their reorder point.
  effect: read
  outputs: {articles: [{article_no: string, missing: number}]}
set_reorder_point:
  description: Set the level below which an article counts as short. This orders nothing.
  effect: write
  inputs: {article_no: string, level: number}
transfer_stock:
  description: Move goods between two of our sites.
  effect: write
  inputs: {article_no: string, quantity: number, from: string, to: string}
record_count:
  description: Overwrite the book quantity with the result of a physical count.
  effect: write
  inputs: {article_no: string, counted: number}
scrap_stock:
  description: Write off broken or expired goods. The loss is posted at once.
  effect: destructive
  inputs: {article_no: string, quantity: number}
find_vendor:
  description: Search approved vendors by name or by what they sell.
  effect: read
  inputs: {text: string}
  outputs: {vendors: [{vendor_no: string, name: string}]}
vendor_scorecard:
  description: Punctuality and defect rate of a vendor.
  effect: read
  inputs: {vendor_no: string}
  outputs: {on_time: number, defects: number}
bar_vendor:
  description: Forbid new purchases from a vendor. Open purchases continue.
  effect: write
  inputs: {vendor_no: string}
raise_purchase:
  description: Create a purchase order. It waits for release before the vendor sees it.
  effect: write
  inputs: {vendor_no: string, article_no: string, quantity: number}
  outputs: {purchase_no: string}
find_purchases:
  description: Search purchase orders by vendor name, subject or state.
  effect: read
  inputs: {text: string}
  outputs: {purchases: [{purchase_no: string, vendor: string, state: string}]}
release_purchase:
  description: Approve a waiting purchase order and transmit it to the vendor.
  effect: write
  inputs: {purchase_no: string}
revoke_purchase:
  description: Cancel a whole purchase order.
  effect: destructive
  inputs: {purchase_no: string}
list_positions:
  description: The lines (positions) of a purchase order.
  effect: read
  inputs: {purchase_no: string}
  outputs: {positions: [{position_id: string, article: string, quantity: number}]}
amend_position:
  description: Change the ordered quantity of one position.
  effect: write
  inputs: {position_id: string, quantity: number}
receive_position:
  description: Book the arrival of goods for one position. Stock rises accordingly.
  effect: write
  inputs: {position_id: string, quantity: number}
