perchFree: {description: Find free desks (perches) for a day., effect: read, inputs: {date: date, "near?": string}, outputs: {perches: [{perchId: string, label: string}]}}
perchClaim: {description: Book a desk., effect: write, inputs: {perchId: string, date: date}, outputs: {sitId: string}}
coopFree: {description: Find free meeting rooms (coops)., effect: read, inputs: {start: datetime, "people?": integer}, outputs: {coops: [{coopId: string, name: string}]}}
coopClaim: {description: Book a meeting room., effect: write, inputs: {coopId: string, start: datetime}, outputs: {sitId: string}}
henFind: {description: Look up a colleague (hen)., effect: read, inputs: {name: string}, outputs: {henId: string}}
sitList: {description: List bookings (sits). Yours unless a colleague is given., effect: read, inputs: {"henId?": string}, outputs: {sits: [{sitId: string, place: string, start: datetime}]}}
sitStretch: {description: Extend a booking., effect: write, inputs: {sitId: string, until: datetime}}
sitDrop: {description: Cancel a booking., effect: destructive, inputs: {sitId: string}}
sitSettle: {description: Check in so that a booking is not released., effect: write, inputs: {sitId: string}}
sitGrain: {description: Order catering (grain) for a booking., effect: write, inputs: {sitId: string, order: string}}
migrantExpect: {description: Register a visitor (migrant) with reception., effect: write, inputs: {name: string, at: datetime}}
migrantList: {description: List expected visitors., effect: read, outputs: {migrants: [{migrantId: string, name: string}]}}
migrantUnexpect: {description: Withdraw a visitor's pass., effect: destructive, inputs: {migrantId: string}}
runwayHold: {description: Reserve a parking space (runway)., effect: write, inputs: {date: date, "plate?": string}}
squawk: {description: Report something broken in the office., effect: write, inputs: {text: string}}
flockCount: {description: Show office occupancy over a period., effect: read, inputs: {period: string}}
