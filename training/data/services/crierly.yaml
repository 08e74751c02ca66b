ListSquares: {description: List mailing lists (squares)., effect: read, outputs: {squares: [{squareId: string, name: string}]}}
PaveSquare: {description: Create a mailing list., effect: write, inputs: {name: string}, outputs: {squareId: string}}
ListEars: {description: List the subscribers (ears) of a list., effect: read, inputs: {squareId: string}, outputs: {ears: [{earId: string, name: string, email: string}]}}
LendEar: {description: Subscribe an address to a list., effect: write, inputs: {squareId: string, email: string}}
PlugEar: {description: Unsubscribe a person., effect: write, inputs: {earId: string}}
MendEar: {description: Change a subscriber's address., effect: write, inputs: {earId: string, email: string}}
SweepSquare: {description: Remove all bouncing addresses from a list., effect: destructive, inputs: {squareId: string}}
FindCries: {description: Search newsletters (cries)., effect: read, inputs: {q: string}, outputs: {cries: [{cryId: string, subject: string, squareId: string}]}}
PenCry: {description: Draft a newsletter., effect: write, inputs: {subject: string, "body?": string}, outputs: {cryId: string}}
RetitleCry: {description: Change a newsletter's subject line., effect: write, inputs: {cryId: string, subject: string}}
ClearThroat: {description: Send a test copy to yourself., effect: write, inputs: {cryId: string}}
Bellow: {description: Send a newsletter to its list now., effect: write, inputs: {cryId: string}}
BellowLater: {description: Schedule a newsletter., effect: write, inputs: {cryId: string, at: datetime}}
BiteTongue: {description: Cancel a scheduled send. The draft stays., effect: write, inputs: {cryId: string}}
HeadsTurned: {description: Show a newsletter's opens and clicks., effect: read, inputs: {cryId: string}}
