search_listings:
  description: Search second-hand items that other people have for sale.
  effect: read
  inputs: {q: string, "max_price?": number, "near?": string}
  outputs: {results: [{listing_id: string, title: string, price: number, seller_id: string}]}
list_my_listings:
  description: List the items you have put up for sale, drafts included.
  effect: read
  outputs: {listings: [{listing_id: string, title: string, status: string}]}
get_listing:
  description: Full text, condition and measurements of one listing.
  effect: read
  inputs: {listing_id: string}
  outputs: {text: string, condition: string, seller_id: string}
create_listing:
  description: Put a new item up for sale.
  effect: write
  inputs: {title: string, price: number, "text?": string}
  outputs: {listing_id: string}
update_listing:
  description: Change the price or text of your listing.
  effect: write
  inputs: {listing_id: string, "price?": number, "text?": string}
hide_listing:
  description: Take a listing out of view for a while. It can come back later.
  effect: write
  inputs: {listing_id: string, "until?": date}
delete_listing:
  description: Permanently remove a listing.
  effect: destructive
  inputs: {listing_id: string}
boost_listing:
  description: Pay to show a listing at the top of results.
  effect: write
  inputs: {listing_id: string, "days?": integer}
list_offers:
  description: Offers that buyers made on one of your listings.
  effect: read
  inputs: {listing_id: string}
  outputs: {offers: [{offer_id: string, buyer: string, amount: number}]}
make_offer:
  description: Propose a price for someone else's item.
  effect: write
  inputs: {listing_id: string, amount: number}
accept_offer:
  description: Accept a buyer's offer.
  effect: write
  inputs: {offer_id: string}
decline_offer:
  description: Reject a buyer's offer.
  effect: write
  inputs: {offer_id: string}
list_orders:
  description: Your purchases and completed sales.
  effect: read
  outputs: {orders: [{order_id: string, title: string, role: string}]}
create_shipping_label:
  description: Make a prepaid label for something you sold.
  effect: write
  inputs: {order_id: string}
open_dispute:
  description: Claim buyer protection for a missing, broken or fake purchase.
  effect: write
  inputs: {order_id: string, reason: string}
get_seller_ratings:
  description: Stars and reviews of a seller.
  effect: read
  inputs: {seller_id: string}
  outputs: {stars: number, reviews: "string[]"}
