horses:
  description: Horses at the livery yard, by name.
  effect: read
  inputs: {"name?": string}
  outputs: {horses: [{horse: string, name: string, owner: string, stall: string}]}
feedplan:
  description: Shows what a horse is fed.
  effect: read
  inputs: {horse: string}
setfeed:
  description: Changes a horse's rations.
  effect: write
  inputs: {horse: string, ration: string}
movestall:
  description: Puts a horse in another box.
  effect: write
  inputs: {horse: string, stall: string}
diary:
  description: Adds a staff observation to a horse's diary.
  effect: write
  inputs: {horse: string, text: string}
people:
  description: Owners and riders with contact details, by name.
  effect: read
  inputs: {name: string}
  outputs: {people: [{person: string, name: string, phone: string}]}
editperson:
  description: Changes someone's contact details.
  effect: write
  inputs: {person: string, "phone?": string, "email?": string, "address?": string}
tell:
  description: Private message to one owner or rider.
  effect: write
  inputs: {person: string, text: string}
tellall:
  description: Notice to everyone at the yard.
  effect: write
  inputs: {text: string}
appointments:
  description: A horse's vet, farrier and dentist appointments.
  effect: read
  inputs: {horse: string}
  outputs: {appointments: [{appointment: string, kind: string, start: datetime}]}
bookcare:
  description: Books the vet, farrier or dentist for a horse.
  effect: write
  inputs: {horse: string, kind: vet|farrier|dentist, start: datetime}
unbook:
  description: Cancels a care appointment.
  effect: destructive
  inputs: {appointment: string}
reservearena:
  description: Reserves the riding arena for a person.
  effect: write
  inputs: {person: string, start: datetime}
papers:
  description: A horse's passport, x-rays and contracts.
  effect: read
  inputs: {horse: string}
  outputs: {papers: [{paper: string, title: string}]}
allowview:
  description: Lets an outsider read a document.
  effect: write
  inputs: {paper: string, email: string}
chores:
  description: Open repair and work requests around the yard.
  effect: read
  outputs: {chores: [{chore: string, text: string, groom: string}]}
newchore:
  description: Raises a work request.
  effect: write
  inputs: {text: string}
givechore:
  description: Hands a work request to a groom.
  effect: write
  inputs: {chore: string, groom: string}
choredone:
  description: Closes a work request.
  effect: write
  inputs: {chore: string}
grooms:
  description: Yard staff.
  effect: read
  outputs: {grooms: [{groom: string, name: string}]}
bills:
  description: A person's board bills, paid and open.
  effect: read
  inputs: {person: string}
  outputs: {bills: [{bill: string, month: string, open: number}]}
addextra:
  description: Charges a person for an extra service or goods.
  effect: write
  inputs: {person: string, item: string, amount: number}
markpaid:
  description: Records that a bill was paid.
  effect: write
  inputs: {bill: string}
