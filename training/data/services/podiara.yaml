player_search:
  description: Find the orchestra's musicians by name or chair.
  effect: read
  inputs: {q: string}
player_mark_ill: {description: Record illness or injury., effect: write, inputs: {player_id: string}}
player_hearing_test: {description: Book an occupational hearing test., effect: write, inputs: {player_id: string}}
player_release_requests: {description: List a musician's requests for time off with their ids., effect: read, inputs: {player_id: string}}
release_allow: {description: Grant a request for time off., effect: write, inputs: {request_id: string}}
release_refuse: {description: Refuse a request for time off., effect: write, inputs: {request_id: string}}
concert_search: {description: "Find concerts by programme, town or date.", effect: read, inputs: {q: string}}
concert_takings: {description: Box office report for a concert., effect: read, inputs: {concert_id: string}}
concert_postpone: {description: Give a concert a later date. Tickets stay valid., effect: write, inputs: {concert_id: string, date: date}}
concert_cancel: {description: Call a concert off and refund all tickets., effect: destructive, inputs: {concert_id: string}}
concert_book_deputy: {description: Engage a freelance player for a concert., effect: write, inputs: {concert_id: string, instrument: string}}
concert_book_coach: {description: Hire a bus to take the orchestra to a concert., effect: write, inputs: {concert_id: string}}
concert_rehearsals: {description: List a concert's rehearsals with their ids., effect: read, inputs: {concert_id: string}}
rehearsal_extend: {description: Authorise overtime for a rehearsal., effect: write, inputs: {rehearsal_id: string, minutes: integer}}
rehearsal_sound_levels: {description: Decibel exposure measured at a rehearsal., effect: read, inputs: {rehearsal_id: string}}
parts_hire: {description: Rent sheet music from a publisher., effect: write, inputs: {work: string}}
parts_buy: {description: Purchase sheet music for the library., effect: write, inputs: {work: string}}
instrument_search: {description: Find instruments the orchestra owns., effect: read, inputs: {q: string}}
instrument_repair: {description: Send an instrument to the workshop., effect: write, inputs: {instrument_id: string}}
instrument_appraise: {description: Order a valuation for insurance., effect: write, inputs: {instrument_id: string}}
store_humidity: {description: Humidity readings in the instrument store., effect: read}
patron_search: {description: Find donors and sponsors., effect: read, inputs: {q: string}}
patron_thank: {description: Send a letter of thanks., effect: write, inputs: {patron_id: string}}
patron_appeal: {description: Send a letter asking for a gift., effect: write, inputs: {patron_id: string}}
