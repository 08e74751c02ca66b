listCalendars:
  description: Calendars you own or follow.
  effect: read
  outputs: {calendars: [{calendarId: string, name: string}]}
createCalendar:
  description: Start a separate calendar.
  effect: write
  inputs: {name: string}
  outputs: {calendarId: string}
shareCalendar:
  description: Let a person see or edit a whole calendar.
  effect: write
  inputs: {calendarId: string, email: string, level: busy|view|edit}
findEntries:
  description: Find appointments by words or time range across all calendars.
  effect: read
  inputs: {"text?": string, "from?": datetime, "to?": datetime}
  outputs: {entries: [{entryId: string, title: string, start: datetime}]}
getEntry:
  description: Agenda, place and dial-in link of one appointment.
  effect: read
  inputs: {entryId: string}
  outputs: {agenda: string, place: string, link: string}
createEntry:
  description: Put a new appointment in the diary. Uses your main calendar unless another is given.
  effect: write
  inputs: {title: string, start: datetime, "end?": datetime, "calendarId?": string}
  outputs: {entryId: string}
rescheduleEntry:
  description: Change when an appointment takes place.
  effect: write
  inputs: {entryId: string, start: datetime, "end?": datetime}
cancelEntry:
  description: Call off an appointment for everybody.
  effect: destructive
  inputs: {entryId: string, "reason?": string}
answerInvite:
  description: Give your own RSVP.
  effect: write
  inputs: {entryId: string, answer: yes|no|maybe}
listGuests:
  description: Who is invited to an appointment and what they answered.
  effect: read
  inputs: {entryId: string}
  outputs: {guests: [{guestId: string, name: string, answer: string}]}
addGuest:
  description: Invite one more person.
  effect: write
  inputs: {entryId: string, email: string}
removeGuest:
  description: Withdraw one invitation.
  effect: destructive
  inputs: {guestId: string}
nudgeGuest:
  description: Remind an invitee who has not answered.
  effect: write
  inputs: {guestId: string}
suggestTimes:
  description: Find gaps when all the given people are free.
  effect: read
  inputs: {people: "string[]", minutes: integer, "before?": date}
  outputs: {gaps: [{start: datetime}]}
searchRooms:
  description: Meeting rooms by name, size or equipment.
  effect: read
  inputs: {"text?": string, "seats?": integer}
  outputs: {rooms: [{roomId: string, name: string, seats: integer}]}
reserveRoom:
  description: Hold a room for an existing appointment.
  effect: write
  inputs: {entryId: string, roomId: string}
