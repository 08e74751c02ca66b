findPurses: {description: Search company payment cards (purses) by holder or label., effect: read, inputs: {q: string}, outputs: {purses: [{purseId: string, holder: string}]}}
stitchPurse: {description: Issue a new company card., effect: write, inputs: {holder: string, "limit?": number}, outputs: {purseId: string}}
knotPurse: {description: Freeze a card temporarily., effect: write, inputs: {purseId: string}}
unknotPurse: {description: Unfreeze a card., effect: write, inputs: {purseId: string}}
burnPurse: {description: Close a card permanently., effect: destructive, inputs: {purseId: string}}
setDepth: {description: Change a card's monthly limit (depth)., effect: write, inputs: {purseId: string, amount: number}}
soundPurse: {description: Show how much a card can still spend., effect: read, inputs: {purseId: string}, outputs: {remaining: number}}
listClinks: {description: List a card's charges (clinks)., effect: read, inputs: {purseId: string}, outputs: {clinks: [{clinkId: string, merchant: string, amount: number, date: date}]}}
pinScrap: {description: Attach a receipt (scrap) to a charge., effect: write, inputs: {clinkId: string, file: string}}
cryFoul: {description: Dispute a charge with the bank., effect: write, inputs: {clinkId: string, "reason?": string}}
dyeClink: {description: Assign a charge to a cost centre (dye)., effect: write, inputs: {clinkId: string, dye: string}}
raisePlea: {description: Claim back money paid out of your own pocket (a plea)., effect: write, inputs: {amount: number, reason: string}, outputs: {pleaId: string}}
listPleas: {description: List reimbursement claims and their status., effect: read, inputs: {"person?": string}, outputs: {pleas: [{pleaId: string, person: string, reason: string, status: string}]}}
grantPlea: {description: Approve and pay a claim., effect: write, inputs: {pleaId: string}}
spurnPlea: {description: Reject a claim., effect: write, inputs: {pleaId: string, "reason?": string}}
pourLedger: {description: Export a month's spending for the accountant., effect: read, inputs: {month: string}, outputs: {url: string}}
