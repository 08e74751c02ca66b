TrailsController_search: {description: "Searches trails by name or keyword.", effect: read, inputs: {q: string}, outputs: {items: [{trailId: string, name: string}]}}
TrailsController_nearby: {description: "Lists trails ordered by distance from the user's location.", effect: read, outputs: {items: [{trailId: string, name: string}]}}
TrailsController_findOne: {description: "Returns the metrics of a trail and references to linked resources.", effect: read, inputs: {trailId: string}, outputs: {km: number, ascent: integer, grade: string, parkId: string, trailheadId: string}}
TrailsController_conditions: {description: "Returns recent reports on surface state, hazards and closures.", effect: read, inputs: {trailId: string}}
TrailsController_reviews: {description: "Returns member reviews, newest first.", effect: read, inputs: {trailId: string}, outputs: {items: [{memberId: string, stars: integer, text: string}]}}
TrailsController_peaks: {description: "Returns the summits that a trail passes.", effect: read, inputs: {trailId: string}, outputs: {items: [{peakId: string, name: string}]}}
TrailsController_huts: {description: "Returns overnight accommodation along a trail.", effect: read, inputs: {trailId: string}, outputs: {items: [{hutId: string, name: string}]}}
TrailsController_exportGpx: {description: "Returns the route geometry as a GPX file.", effect: read, inputs: {trailId: string}}
TrailheadsController_findOne: {description: "Returns access information and amenities for a starting point.", effect: read, inputs: {trailheadId: string}, outputs: {parking: string, transit: string, toilets: boolean}}
ParksController_search: {description: "Searches protected areas by name.", effect: read, inputs: {q: string}, outputs: {items: [{parkId: string, name: string}]}}
ParksController_findOne: {description: "Returns visitor information and regulations for a protected area.", effect: read, inputs: {parkId: string}, outputs: {fee: number, hours: string, rules: "string[]", phone: string}}
ParksController_trails: {description: "Lists the trails within an area by popularity.", effect: read, inputs: {parkId: string}, outputs: {items: [{trailId: string, name: string}]}}
PeaksController_search: {description: "Searches summits by name.", effect: read, inputs: {q: string}, outputs: {items: [{peakId: string, name: string}]}}
PeaksController_findOne: {description: "Returns geographic and historical data on a summit.", effect: read, inputs: {peakId: string}, outputs: {elevation: integer, firstAscent: string, trailIds: "string[]"}}
PeaksController_forecast: {description: "Returns the forecast at summit level.", effect: read, inputs: {peakId: string}}
HutsController_findOne: {description: "Returns capacity, services and contact data of a hut.", effect: read, inputs: {hutId: string}, outputs: {beds: integer, meals: boolean, warden: string, phone: string}}
MembersController_findOne: {description: "Returns a member's public profile.", effect: read, inputs: {memberId: string}, outputs: {name: string, home: string, hikes: integer}}
MeController_follow: {description: "Follows a member as the current user.", effect: write, inputs: {memberId: string}}
MeController_saved: {description: "Lists the current user's bookmarked trails.", effect: read, outputs: {items: [{trailId: string, name: string}]}}
MeController_save: {description: "Bookmarks a trail.", effect: write, inputs: {trailId: string}}
MeController_unsave: {description: "Removes a bookmark.", effect: write, inputs: {trailId: string}}
MeController_history: {description: "Lists the current user's completed outings.", effect: read, outputs: {items: [{trailId: string, name: string, date: date}]}}
MeController_complete: {description: "Logs a trail as completed.", effect: write, inputs: {trailId: string, "date?": date}}
NavigationController_current: {description: "Returns the active navigation session and its progress.", effect: read, outputs: {trailId: string, kmLeft: number, eta: datetime}}
NavigationController_start: {description: "Begins guidance and recording on a trail.", effect: write, inputs: {trailId: string}}
NavigationController_pause: {description: "Suspends the active recording.", effect: write}
