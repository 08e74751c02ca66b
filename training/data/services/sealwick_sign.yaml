packet-search:
  description: Find signing packets by title or counterparty. Gives packet ids and overall state.
  effect: read
  inputs: {text: string}
packet-from-form:
  description: Prepare an unsent packet from a stored form.
  effect: write
  inputs: {form: string (form id), signer_email: string}
packet-from-file:
  description: Prepare an unsent packet from a PDF.
  effect: write
  inputs: {path: string, signer_email: string}
packet-dispatch:
  description: Send a prepared packet to its signers.
  effect: write
  inputs: {packet: string}
packet-recall:
  description: Withdraw a sent packet so that nobody can sign it.
  effect: destructive
  inputs: {packet: string}
packet-extend:
  description: Move the signing deadline.
  effect: write
  inputs: {packet: string, until: date}
packet-download:
  description: Get the signed PDF.
  effect: read
  inputs: {packet: string}
packet-trail:
  description: Audit certificate with the time and network address of every view and signature.
  effect: read
  inputs: {packet: string}
signer-list:
  description: The signers of a packet, with their ids and whether each has signed.
  effect: read
  inputs: {packet: string}
signer-add:
  description: Add one more signer to a packet.
  effect: write
  inputs: {packet: string, email: string}
signer-remind:
  description: Remind one signer.
  effect: write
  inputs: {signer: string}
signer-readdress:
  description: Send a signer's invitation to another address or person.
  effect: write
  inputs: {signer: string, email: string}
signer-drop:
  description: Take a signer off a packet.
  effect: destructive
  inputs: {signer: string}
form-list:
  description: Stored reusable forms and their ids.
  effect: read
form-save:
  description: Store a PDF as a reusable form.
  effect: write
  inputs: {path: string, name: string}
form-retire:
  description: Archive a form.
  effect: write
  inputs: {form: string}
