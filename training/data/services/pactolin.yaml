hunt-oaths: {description: Search documents sent for signature (oaths)., effect: read, inputs: {q: string}, outputs: {oaths: [{oathId: string, title: string, status: string}]}}
swear-file: {description: Send a file out for signature., effect: write, inputs: {file: string, email: string}, outputs: {oathId: string}}
list-creeds: {description: List contract templates (creeds)., effect: read, outputs: {creeds: [{creedId: string, name: string}]}}
swear-creed: {description: Send a template out for signature., effect: write, inputs: {creedId: string, email: string}, outputs: {oathId: string}}
carve-creed: {description: Save a file as a reusable template., effect: write, inputs: {file: string}}
list-hands: {description: List a document's signers (hands) and whether each has signed., effect: read, inputs: {oathId: string}, outputs: {hands: [{handId: string, name: string, signed: boolean}]}}
tug-hand: {description: Remind one signer., effect: write, inputs: {handId: string}}
swap-hand: {description: Replace a signer with another person., effect: write, inputs: {handId: string, email: string}}
add-gossip: {description: Copy in someone who does not sign (a gossip)., effect: write, inputs: {oathId: string, email: string}}
turn-hourglass: {description: Extend the signing deadline., effect: write, inputs: {oathId: string, until: date}}
break-oath: {description: Void a document you sent., effect: destructive, inputs: {oathId: string}}
press-thumb: {description: Sign a document sent to you., effect: write, inputs: {oathId: string}}
fold-arms: {description: Decline to sign a document sent to you., effect: write, inputs: {oathId: string}}
fetch-relic: {description: Download the signed copy (relic)., effect: read, inputs: {oathId: string}}
read-saga: {description: Get a document's audit trail., effect: read, inputs: {oathId: string}}
