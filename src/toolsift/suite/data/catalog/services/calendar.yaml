find-events:
  description: Find meetings on your calendar by day, by words in the title, or both.
  effect: read
  inputs:
    day?: date
    title?: string
  outputs: {events: [{event: string, title: string, start: datetime, minutes: integer, organizer: string, attendees: "string[]", room: string, series: string, response: string}]}

get-working-hours:
  description: Show the daily hours in which your calendar accepts bookings.
  effect: read
  outputs: {timezone: string, days: [{weekday: string, opens: string, closes: string}]}

set-timezone:
  description: Change the time zone in which your calendar is displayed.
  effect: write
  inputs:
    timezone: string (IANA name)
  outputs: {timezone: string, previous: string}

create-event:
  description: Put a meeting on your calendar and invite people.
  effect: write
  inputs:
    title: string
    start: datetime (local time)
    minutes: integer
    attendees?: string[] (emails)
  outputs: {event: string, start: datetime, end: datetime, link: string}

reschedule-event:
  description: Move a meeting to another time, optionally changing its length.
  effect: write
  inputs:
    event: string (id)
    start: datetime (local time)
    minutes?: integer
  outputs: {event: string, start: datetime, end: datetime, room: string}

cancel-event:
  description: Call off a meeting for all attendees and delete it permanently.
  effect: destructive
  inputs:
    event: string (id)
    message?: string
  outputs: {event: string, notified: "string[]"}

add-delegate:
  description: Let a colleague view or manage your whole calendar.
  effect: write
  inputs:
    email: string
    access: view|manage
  outputs: {delegation: string, email: string, access: string}

answer-invite:
  description: Give your own answer to a meeting invitation; the meeting goes ahead either way.
  effect: write
  inputs:
    event: string (id)
    response: accept|decline|tentative
  outputs: {event: string, response: string, organizer: string}

list-booking-pages:
  description: List your public booking pages.
  effect: read
  outputs: {pages: [{page: string, title: string, slot_minutes: integer, url: string, bookings: integer}]}

create-booking-page:
  description: Publish a page on which outsiders can pick one of your free slots.
  effect: write
  inputs:
    title: string
    slot_minutes: integer
  outputs: {page: string, url: string}

delete-booking-page:
  description: Delete a booking page permanently; meetings already booked remain.
  effect: destructive
  inputs:
    page: string (id)
  outputs: {page: string, deleted: boolean}

find-rooms:
  description: List the meeting rooms that are free at a given time.
  effect: read
  inputs:
    start: datetime (local time)
    minutes: integer
    min_seats?: integer
  outputs: {rooms: [{room: string, name: string, building: string, floor: integer, seats: integer, video: boolean, whiteboard: boolean}]}

reserve-room:
  description: Reserve a meeting room.
  effect: write
  inputs:
    room: string (id)
    start: datetime (local time)
    minutes: integer
  outputs: {reservation: string, room: string, start: datetime, end: datetime}

release-room:
  description: Give up a room reservation without touching any meeting.
  effect: write
  inputs:
    reservation: string (id)
  outputs: {reservation: string, room: string}

room-usage:
  description: Report past occupancy and no-show rates of meeting rooms, per building.
  effect: read
  inputs:
    since: date
  outputs: {buildings: [{building: string, occupied_percent: number, no_show_percent: number}]}

set-reminder:
  description: Get an alert before a meeting starts.
  effect: write
  inputs:
    event: string (id)
    minutes_before: integer
  outputs: {reminder: string, event: string, fires_at: datetime}

list-feeds:
  description: List the external calendar feeds that you subscribe to.
  effect: read
  outputs: {feeds: [{feed: string, name: string, url: string, synced_at: datetime}]}

subscribe-feed:
  description: Show an external iCalendar feed beside your own calendar.
  effect: write
  inputs:
    url: string
    name?: string
  outputs: {feed: string, name: string}
