search_maps:
  description: Find GIS map projects by title.
  effect: read
  inputs: {q: string}
  outputs: {maps: [{map_id: string, title: string}]}
map_layers:
  description: The data layers that make up a map.
  effect: read
  inputs: {map_id: string}
  outputs: {layers: [{layer_id: string, name: string}]}
geocode_table:
  description: Turn a spreadsheet of street addresses into a point layer.
  effect: write
  inputs: {file: string}
  outputs: {layer_id: string}
buffer:
  description: Draw zones of a fixed straight-line distance around features.
  effect: write
  inputs: {layer_id: string, metres: number}
isochrone:
  description: Areas reachable from points within a travel time along roads.
  effect: write
  inputs: {layer_id: string, minutes: integer, mode: walk|bike|car}
density_surface:
  description: Make a heat map showing where points concentrate.
  effect: write
  inputs: {layer_id: string}
viewshed:
  description: Work out from where features are visible, given the terrain.
  effect: write
  inputs: {layer_id: string, "height?": number}
elevation_profile:
  description: Climb and gradient along a line.
  effect: read
  inputs: {layer_id: string}
measure_area:
  description: Surface area of polygons.
  effect: read
  inputs: {layer_id: string}
dissolve:
  description: Merge adjoining polygons into one.
  effect: write
  inputs: {layer_id: string}
reproject:
  description: Convert a layer to another coordinate system.
  effect: write
  inputs: {layer_id: string, crs: string}
style_layer:
  description: Change colours, line widths and symbols.
  effect: write
  inputs: {layer_id: string, style: string}
drop_layer:
  description: Delete a layer with its data.
  effect: destructive
  inputs: {layer_id: string}
print_layout:
  description: Produce a printable sheet with legend and north arrow.
  effect: read
  inputs: {map_id: string, "paper?": string}
publish_web:
  description: Put an interactive map online at a public link.
  effect: write
  inputs: {map_id: string}
