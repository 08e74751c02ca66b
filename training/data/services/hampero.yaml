GET_account:
  description: Retrieves the profile and loyalty balance of the authenticated account.
  effect: read
  outputs: {name: string, email: string, phone: string, points: integer}
PATCH_account:
  description: Partially updates the profile of the authenticated account.
  effect: write
  inputs: {"name?": string, "email?": string, "phone?": string}
GET_account_addresses:
  description: Lists the delivery addresses stored on the account.
  effect: read
  outputs: {items: [{address_id: string, label: string, street: string}]}
POST_account_addresses:
  description: Stores an additional delivery address.
  effect: write
  inputs: {street: string, "label?": string}
  outputs: {address_id: string}
DELETE_account_addresses_address:
  description: Removes a stored delivery address.
  effect: destructive
  inputs: {address_id: string}
GET_boxes_search:
  description: Searches the catalogue of subscription boxes by name or theme.
  effect: read
  inputs: {q: string}
  outputs: {items: [{box_id: string, name: string}]}
GET_boxes_popular:
  description: Lists boxes by number of active subscribers.
  effect: read
  outputs: {items: [{box_id: string, name: string}]}
GET_boxes_box_plans:
  description: Lists the sizes and prices in which a box is offered.
  effect: read
  inputs: {box_id: string}
  outputs: {items: [{plan_id: string, size: string, price: number}]}
GET_boxes_box_reviews:
  description: Lists subscriber reviews of a box.
  effect: read
  inputs: {box_id: string}
  outputs: {items: [{stars: integer, text: string}]}
GET_boxes_box_similar:
  description: Lists boxes comparable to the specified box.
  effect: read
  inputs: {box_id: string}
  outputs: {items: [{box_id: string, name: string}]}
GET_subscriptions:
  description: Lists the subscriptions held by the account.
  effect: read
  outputs: {items: [{subscription_id: string, name: string, box_id: string, address_id: string}]}
POST_subscriptions:
  description: Opens a subscription to a plan.
  effect: write
  inputs: {plan_id: string, "address_id?": string}
  outputs: {subscription_id: string}
PATCH_subscriptions_subscription:
  description: Modifies the delivery interval or destination of a subscription.
  effect: write
  inputs: {subscription_id: string, "interval_weeks?": integer, "address_id?": string}
DELETE_subscriptions_subscription:
  description: Terminates a subscription and all future shipments.
  effect: destructive
  inputs: {subscription_id: string}
GET_subscriptions_subscription_shipments:
  description: Lists past and scheduled shipments of a subscription.
  effect: read
  inputs: {subscription_id: string}
  outputs: {items: [{shipment_id: string, date: date}]}
GET_subscriptions_subscription_charges:
  description: Lists the amounts debited for a subscription.
  effect: read
  inputs: {subscription_id: string}
  outputs: {items: [{amount: number, date: date, shipment_id: string}]}
GET_subscriptions_subscription_exclusions:
  description: Lists the ingredients or materials excluded from a subscription.
  effect: read
  inputs: {subscription_id: string}
  outputs: {items: [{exclusion_id: string, term: string}]}
POST_subscriptions_subscription_exclusions:
  description: Excludes an ingredient or material from all future shipments.
  effect: write
  inputs: {subscription_id: string, term: string}
  outputs: {exclusion_id: string}
DELETE_subscriptions_subscription_exclusions_exclusion:
  description: Lifts an exclusion.
  effect: destructive
  inputs: {exclusion_id: string}
GET_shipments_shipment_tracking:
  description: Retrieves carrier scan events and the estimated arrival of a shipment.
  effect: read
  inputs: {shipment_id: string}
  outputs: {carrier: string, location: string, eta: datetime}
POST_shipments_shipment_skip:
  description: Omits a single scheduled shipment. The subscription remains active.
  effect: write
  inputs: {shipment_id: string}
PATCH_shipments_shipment:
  description: Reschedules a single shipment.
  effect: write
  inputs: {shipment_id: string, date: date}
GET_shipments_shipment_items:
  description: Lists the contents of a shipment.
  effect: read
  inputs: {shipment_id: string}
  outputs: {items: [{item_id: string, product_id: string, name: string}]}
POST_shipments_shipment_items:
  description: Adds a one-time product to a scheduled shipment.
  effect: write
  inputs: {shipment_id: string, product_id: string}
  outputs: {item_id: string}
DELETE_shipments_shipment_items_item:
  description: Removes one item from a scheduled shipment.
  effect: destructive
  inputs: {item_id: string}
POST_shipments_shipment_claims:
  description: Files a compensation claim for a damaged or incomplete shipment.
  effect: write
  inputs: {shipment_id: string, reason: string}
  outputs: {claim_id: string}
GET_claims_claim:
  description: Retrieves the resolution status of a claim.
  effect: read
  inputs: {claim_id: string}
  outputs: {status: string, compensation: number, shipment_id: string}
GET_products_search:
  description: Searches individual add-on products by name.
  effect: read
  inputs: {q: string}
  outputs: {items: [{product_id: string, name: string}]}
GET_products_product:
  description: Retrieves the ingredients, allergens and origin of a product.
  effect: read
  inputs: {product_id: string}
  outputs: {ingredients: "string[]", allergens: "string[]", origin: string}
