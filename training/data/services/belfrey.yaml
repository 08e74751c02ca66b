tower-search: {description: Find on-call teams (towers) by name., effect: read, inputs: {q: string}, outputs: {towers: [{towerId: string, name: string}]}}
tower-sentry: {description: Show who is on call right now., effect: read, inputs: {towerId: string}, outputs: {name: string}}
tower-hush: {description: Mute a tower's alerts for a planned period., effect: write, inputs: {towerId: string, until: datetime}}
tower-unhush: {description: End a mute early., effect: write, inputs: {towerId: string}}
tower-toll: {description: Report how often a team was paged and how fast it answered., effect: read, inputs: {towerId: string}}
vigil-list: {description: List a tower's on-call shifts (vigils)., effect: read, inputs: {towerId: string}, outputs: {vigils: [{vigilId: string, person: string, start: datetime}]}}
vigil-add: {description: Add an on-call shift., effect: write, inputs: {towerId: string, person: string, start: datetime, end: datetime}}
vigil-pass: {description: Hand a shift to someone else., effect: write, inputs: {vigilId: string, person: string}}
vigil-strike: {description: Remove a shift with no replacement., effect: destructive, inputs: {vigilId: string}}
peal-ring: {description: Open an incident (peal) and page whoever is on call., effect: write, inputs: {towerId: string, summary: string}, outputs: {pealId: string}}
peal-list: {description: List incidents., effect: read, inputs: {"q?": string}, outputs: {peals: [{pealId: string, summary: string, towerId: string}]}}
peal-heed: {description: Acknowledge an incident. It stays open., effect: write, inputs: {pealId: string}}
peal-climb: {description: Escalate an incident to the next level., effect: write, inputs: {pealId: string}}
peal-still: {description: Mark an incident resolved., effect: write, inputs: {pealId: string}}
peal-chalk: {description: Add a note to an incident's timeline., effect: write, inputs: {pealId: string, text: string}}
peal-echoes: {description: Read an incident's timeline., effect: read, inputs: {pealId: string}}
