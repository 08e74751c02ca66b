list-zones: {description: Fields and greenhouse bays., effect: read, inputs: {"name?": string}}
get-climate: {description: "Current air temperature, humidity and CO2 in a zone.", effect: read, inputs: {zone: string (zone id)}}
get-soil: {description: "Soil moisture, pH and salinity in a zone.", effect: read, inputs: {zone: string (zone id)}}
set-temperature: {description: Set heating target., effect: write, inputs: {zone: string (zone id), celsius: number}}
set-vents: {description: Position roof vents., effect: write, inputs: {zone: string (zone id), percent: integer}}
irrigate-now: {description: "Water a zone once, immediately.", effect: write, inputs: {zone: string (zone id), "minutes?": integer}}
list-schedules: {description: Recurring irrigation programs of a zone., effect: read, inputs: {zone: string (zone id)}}
create-schedule: {description: Add recurring irrigation., effect: write, inputs: {zone: string (zone id), time: string, minutes: integer}}
pause-schedule: {description: Skip a program until a date., effect: write, inputs: {schedule: string, until: date}}
delete-schedule: {description: Remove a program., effect: destructive, inputs: {schedule: string}}
search-plantings: {description: Find growing crops by species or variety., effect: read, inputs: {q: string}}
add-planting: {description: Record sowing or transplanting., effect: write, inputs: {zone: string (zone id), crop: string, "count?": integer}}
end-planting: {description: Mark a crop as cleared from the ground., effect: write, inputs: {planting: string}}
log-harvest: {description: Record picked weight., effect: write, inputs: {planting: string, kg: number}}
list-harvests: {description: Picking records of a planting., effect: read, inputs: {planting: string}}
correct-harvest: {description: Amend a picking record., effect: write, inputs: {harvest: string, kg: number}}
log-treatment: {description: Record spray or fertiliser applied., effect: write, inputs: {planting: string, product: string}}
