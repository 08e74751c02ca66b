GET_sweethearts: {description: Search customers and prospects (sweethearts)., effect: read, inputs: {q: string}, outputs: {items: [{sweetheartId: string, name: string}]}}
POST_sweethearts: {description: Add a prospect., effect: write, inputs: {name: string}, outputs: {sweetheartId: string}}
POST_sweethearts_merge: {description: Merge two duplicate customer records., effect: destructive, inputs: {keepId: string, dropId: string}}
PUT_sweetheart_suitor: {description: Change the salesperson (suitor) who owns a customer., effect: write, inputs: {sweetheartId: string, person: string}}
PUT_sweetheart_veil: {description: Mark a customer as do-not-contact., effect: write, inputs: {sweetheartId: string}}
GET_diary: {description: Read past calls and meetings with a customer., effect: read, inputs: {sweetheartId: string}}
POST_diary: {description: Log a call or meeting., effect: write, inputs: {sweetheartId: string, text: string}}
POST_forgetmenot: {description: Set a follow-up reminder for a customer., effect: write, inputs: {sweetheartId: string, date: date}}
GET_courtships: {description: List a customer's deals (courtships)., effect: read, inputs: {sweetheartId: string}, outputs: {items: [{courtshipId: string, title: string, value: number}]}}
POST_courtships: {description: Open a new deal., effect: write, inputs: {sweetheartId: string, title: string}}
PUT_courtship_dowry: {description: Change a deal's value (dowry)., effect: write, inputs: {courtshipId: string, value: number}}
POST_courtship_wed: {description: Mark a deal won., effect: write, inputs: {courtshipId: string}}
POST_courtship_jilt: {description: Mark a deal lost., effect: write, inputs: {courtshipId: string}}
POST_courtship_rekindle: {description: Reopen a lost deal., effect: write, inputs: {courtshipId: string}}
GET_horoscope: {description: Forecast sales for a period., effect: read, inputs: {period: string}}
GET_wallflowers: {description: List customers nobody has contacted lately., effect: read}
