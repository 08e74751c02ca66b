get_declarations:
  description: GET /declarations. Filter customs declarations by trader, goods or date.
  effect: read
  inputs: {q: string}
  outputs: {data: [{declaration_id: string, trader_id: string, goods: string}]}
get_declarations_by_id:
  description: GET /declarations/{id}. Clearance status and duty owed.
  effect: read
  inputs: {declaration_id: string}
  outputs: {status: string, duty: number, trader_id: string}
post_declarations:
  description: POST /declarations. Creates an import draft.
  effect: write
  inputs: {trader_id: string, goods: string}
  outputs: {declaration_id: string}
post_declarations_submit:
  description: POST /declarations/{id}/submit. Lodges a draft with customs.
  effect: write
  inputs: {declaration_id: string}
post_declarations_invalidate:
  description: POST /declarations/{id}/invalidate. Voids a lodged declaration.
  effect: destructive
  inputs: {declaration_id: string}
post_declarations_payments:
  description: POST /declarations/{id}/payments. Pays the duty.
  effect: write
  inputs: {declaration_id: string}
get_declarations_items:
  description: GET /declarations/{id}/items. Goods lines.
  effect: read
  inputs: {declaration_id: string}
  outputs: {data: [{item_id: string, text: string, value: number}]}
patch_items_by_id:
  description: PATCH /items/{id}. Corrects value, quantity or origin of a line.
  effect: write
  inputs: {item_id: string, "value?": number, "quantity?": integer, "origin?": string}
delete_items_by_id:
  description: DELETE /items/{id}. Removes a goods line.
  effect: destructive
  inputs: {item_id: string}
post_declarations_documents:
  description: POST /declarations/{id}/documents. Attaches a supporting file.
  effect: write
  inputs: {declaration_id: string, file: string}
get_traders:
  description: GET /traders. Finds importers by name or town.
  effect: read
  inputs: {q: string}
  outputs: {data: [{trader_id: string, name: string}]}
patch_traders_by_id:
  description: PATCH /traders/{id}. Updates address or contact.
  effect: write
  inputs: {trader_id: string, "address?": string, "email?": string}
get_traders_guarantee:
  description: GET /traders/{id}/guarantee. Unused amount of the customs bond.
  effect: read
  inputs: {trader_id: string}
get_commodities:
  description: GET /commodities. Finds the tariff code for a product description.
  effect: read
  inputs: {q: string}
  outputs: {data: [{code: string, text: string}]}
get_commodities_rates:
  description: GET /commodities/{code}/rates. Duty percentage by origin.
  effect: read
  inputs: {code: string, "origin?": string}
get_commodities_restrictions:
  description: GET /commodities/{code}/restrictions. Bans and licence requirements.
  effect: read
  inputs: {code: string}
