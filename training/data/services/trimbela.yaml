menu:
  description: Salon treatments and prices.
  effect: read
team:
  description: Stylists, barbers and nail artists with their specialities.
  effect: read
  outputs: {staff: [{staffId: string, name: string, skills: "string[]"}]}
portfolio:
  description: Photos of someone's work.
  effect: read
  inputs: {staffId: string}
gaps:
  description: Free times of a stylist.
  effect: read
  inputs: {staffId: string}
  outputs: {gaps: [{gapId: string, start: datetime}]}
reserve:
  description: Book a free time.
  effect: write
  inputs: {gapId: string, "treatment?": string}
waitlist:
  description: Be told if a fully booked stylist gets a cancellation.
  effect: write
  inputs: {staffId: string, day: date}
appts:
  description: Your past and future appointments.
  effect: read
  outputs: {appts: [{apptId: string, staffId: string, start: datetime, treatment: string}]}
shift:
  description: Move an appointment to another free time.
  effect: write
  inputs: {apptId: string, gapId: string}
drop:
  description: Cancel an appointment.
  effect: destructive
  inputs: {apptId: string}
noteFor:
  description: Attach a wish or reference picture to an appointment.
  effect: write
  inputs: {apptId: string, note: string}
formula:
  description: The dye mix and clipper guards used at a visit.
  effect: read
  inputs: {apptId: string}
tip:
  description: Leave a gratuity for a visit.
  effect: write
  inputs: {apptId: string, amount: number}
redo:
  description: Ask for a free correction of a result you dislike.
  effect: write
  inputs: {apptId: string, problem: string}
giftCard:
  description: Buy a voucher for someone.
  effect: write
  inputs: {amount: number, to: string}
stamps:
  description: Loyalty stamps collected.
  effect: read
