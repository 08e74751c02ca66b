find-grave: {description: Search the cemetery trust's register by name of the deceased. Gives grave and lease holder ids., effect: read, inputs: {q: string}}
extend-lease: {description: Prolong the right to a grave., effect: write, inputs: {grave: string, years: integer}}
surrender-lease: {description: Give up the right to a grave for good., effect: destructive, inputs: {grave: string}}
order-grave-care: {description: Have the gardeners tidy a grave., effect: write, inputs: {grave: string}}
list-memorials: {description: "Stones, crosses and kerbs on a grave, with their ids.", effect: read, inputs: {grave: string}}
log-tilt: {description: Record a memorial's measured lean., effect: write, inputs: {memorial: string, degrees: number}}
cordon-memorial: {description: Fence off an unsafe memorial. No repair is made., effect: write, inputs: {memorial: string}}
order-mason: {description: Commission repair of a memorial., effect: write, inputs: {memorial: string}}
write-to-holder: {description: Send a letter to a lease holder., effect: write, inputs: {holder: string, text: string}}
waive-fees: {description: Cancel a lease holder's outstanding fees., effect: write, inputs: {holder: string}}
find-funeral: {description: Find upcoming funerals by name or date., effect: read, inputs: {q: string}}
move-funeral: {description: Change a funeral's time., effect: write, inputs: {funeral: string, at: datetime}}
book-organist: {description: Engage an organist for a funeral., effect: write, inputs: {funeral: string}}
order-soil-test: {description: Have ground samples taken in a section., effect: write, inputs: {section: string}}
get-groundwater: {description: Water table readings for a section., effect: read, inputs: {section: string}}
capacity-report: {description: Remaining burial space., effect: read}
find-employee: {description: Staff search., effect: read, inputs: {q: string}}
mark-sick: {description: Record sick leave., effect: write, inputs: {employee: string}}
list-purchase-requests: {description: "Purchases an employee has asked for, with their ids.", effect: read, inputs: {employee: string}}
approve-purchase: {description: Approve a purchase request., effect: write, inputs: {request: string}}
decline-purchase: {description: Turn down a purchase request., effect: write, inputs: {request: string}}
rent-machine: {description: Hire machinery for a day., effect: write, inputs: {machine: string, day: date}}
