collectionDays:
  description: Which household bin is emptied on which day.
  effect: read
sortingAdvice:
  description: Which bin a thing belongs in.
  effect: read
  inputs: {thing: string}
myBins:
  description: Bins registered at your home.
  effect: read
  outputs: {bins: [{binId: string, stream: string, litres: integer}]}
missedCollection:
  description: Tell the council a bin was not emptied so that the crew returns.
  effect: write
  inputs: {binId: string}
replaceBin:
  description: Same-size replacement for a broken or stolen bin.
  effect: write
  inputs: {binId: string}
resizeBin:
  description: Swap a bin for a larger or smaller one. The yearly charge changes.
  effect: write
  inputs: {binId: string, size: larger|smaller}
bulkySlots:
  description: Available dates for large-item pickup.
  effect: read
  outputs: {slots: [{slotId: string, day: date}]}
bookBulky:
  description: Have furniture or appliances taken from the kerb.
  effect: write
  inputs: {slotId: string, items: "string[]"}
cancelBulky:
  description: Withdraw a large-item pickup.
  effect: destructive
  inputs: {caseId: string}
myCases:
  description: Your reports and pickups with their state.
  effect: read
  outputs: {cases: [{caseId: string, topic: string, state: string}]}
caseReplies:
  description: What officers wrote on a case.
  effect: read
  inputs: {caseId: string}
  outputs: {replies: [{replyId: string, text: string}]}
answerOfficer:
  description: Respond to an officer's message.
  effect: write
  inputs: {replyId: string, text: string}
reportDumping:
  description: Report rubbish left illegally in a public place.
  effect: write
  inputs: {place: string, what: string}
findDepots:
  description: Recycling centres and opening hours.
  effect: read
  inputs: {"area?": string}
  outputs: {depots: [{depotId: string, name: string, hours: string}]}
depotPass:
  description: Issue a vehicle entry pass for a recycling centre.
  effect: write
  inputs: {depotId: string, day: date}
