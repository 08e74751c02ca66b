item_lookup:
  description: Find warehouse items by name or barcode.
  effect: read
  inputs:
    text: string
  outputs: {items: [{sku: string, name: string, variant: string, barcode: string, unit: string, units_per_case: integer, reorder_point: integer, substitute_sku: string}]}

new_item:
  description: Add a new item to the warehouse catalogue, with no stock.
  effect: write
  inputs:
    name: string
    unit: piece|kg|m
    units_per_case?: integer
  outputs: {sku: string, name: string, barcode: string}

levels:
  description: Stock on hand for an item, by warehouse and lot.
  effect: read
  inputs:
    sku: string
  outputs: {sku: string, lots: [{lot_id: string, warehouse_id: string, warehouse: string, bin: string, on_hand: integer, reserved: integer, expires: date, blocked: boolean}]}

turnover:
  description: How many times an item's stock turned over in past months.
  effect: read
  inputs:
    sku: string
    months?: integer = 12
  outputs: {sku: string, turns: number, abc_class: string}

set_reorder_point:
  description: Set the stock level at which an item is reordered.
  effect: write
  inputs:
    sku: string
    level: integer (single pieces)
  outputs: {sku: string, reorder_point: integer, previous_reorder_point: integer}

reserve:
  description: Set warehouse stock aside for a customer order.
  effect: write
  inputs:
    sku: string
    qty: number
    unit: piece|case|pallet|kg|m
    order_number: string
  outputs: {reservation_id: string, sku: string, lot_id: string, warehouse_id: string}

unreserve:
  description: Cancel a warehouse stock reservation.
  effect: write
  inputs:
    reservation_id: string
  outputs: {reservation_id: string, sku: string, lot_id: string}

empty_bins:
  description: Unoccupied storage bins in a warehouse.
  effect: read
  inputs:
    warehouse_id: string
  outputs: {bins: [{bin: string, zone: string, max_load_kg: number, height_cm: integer}]}

transfer:
  description: Move stock from a lot to another of our warehouses.
  effect: write
  inputs:
    lot_id: string
    to_warehouse_id: string
    qty: number
    unit: piece|case|pallet|kg|m
  outputs: {transfer_id: string, source_lot_id: string, new_lot_id: string, arrives: date}

pick_rates:
  description: Picking speed and error rate per shift in a warehouse.
  effect: read
  inputs:
    warehouse_id: string
    day: date
  outputs: {shifts: [{shift: string, lines_per_hour: number, error_percent: number}]}

block_lot:
  description: Block a stock lot from picking until it is released.
  effect: write
  inputs:
    lot_id: string
    reason?: string
  outputs: {lot_id: string, sku: string, block_id: string}

release_lot:
  description: Make a blocked stock lot pickable again.
  effect: write
  inputs:
    lot_id: string
  outputs: {lot_id: string, sku: string, blocked: boolean}

plan_count:
  description: Schedule a physical stocktake of a warehouse.
  effect: write
  inputs:
    warehouse_id: string
    day: date
  outputs: {count_id: string, warehouse_id: string, day: date, bins: integer}

count_progress:
  description: How far a stocktake has got, and its accuracy so far.
  effect: read
  inputs:
    count_id: string
  outputs: {count_id: string, bins_counted: integer, bins_left: integer, accuracy_percent: number}

drop_count:
  description: Abandon a stocktake and erase its tallies, irreversibly.
  effect: destructive
  inputs:
    count_id: string
  outputs: {count_id: string, erased_tallies: integer}

write_off:
  description: Scrap stock from a lot, irreversibly.
  effect: destructive
  inputs:
    lot_id: string
    qty: integer (single pieces)
    reason: damaged|expired|lost
  outputs: {write_off_id: string, lot_id: string, on_hand: integer}

valuation:
  description: Total book value of all warehouse stock on a date.
  effect: read
  inputs:
    as_of: date
    method?: fifo|average = fifo
  outputs: {as_of: date, value: number, currency: string, item_count: integer}
