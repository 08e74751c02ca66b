child-list:
  description: Children in this co-parenting family.
  effect: read
  inputs: {"name?": string}
  outputs: {children: [{child_id: string, name: string, doctor_contact_id: string}]}
contact-search:
  description: Find relatives, sitters, teachers and doctors.
  effect: read
  inputs: {q: string}
  outputs: {contacts: [{contact_id: string, name: string, role: string}]}
contact-get:
  description: Phone and address of a contact.
  effect: read
  inputs: {contact_id: string}
  outputs: {phone: string, address: string}
contact-update:
  description: Correct a contact's details.
  effect: write
  inputs: {contact_id: string, "phone?": string, "address?": string}
pickup-authorize:
  description: Permit a contact to collect the children.
  effect: write
  inputs: {contact_id: string}
pickup-revoke:
  description: End a contact's permission to collect the children.
  effect: write
  inputs: {contact_id: string}
handover-list:
  description: Planned handovers between the two homes.
  effect: read
  inputs: {"from?": date, "to?": date}
  outputs: {handovers: [{handover_id: string, at: datetime, place: string}]}
handover-propose-change:
  description: Ask the other parent for a different time or place.
  effect: write
  inputs: {handover_id: string, "at?": datetime, "place?": string}
handover-confirm:
  description: Record that a handover took place.
  effect: write
  inputs: {handover_id: string}
expense-search:
  description: Find shared costs.
  effect: read
  inputs: {"q?": string, "child_id?": string}
  outputs: {expenses: [{expense_id: string, label: string, amount: number}]}
expense-claim:
  description: Ask the other parent for their share of a cost.
  effect: write
  inputs: {label: string, amount: number}
expense-settle:
  description: Pay your share.
  effect: write
  inputs: {expense_id: string}
expense-dispute:
  description: Object to a cost the other parent entered.
  effect: write
  inputs: {expense_id: string, reason: string}
expense-withdraw:
  description: Take back your own claim.
  effect: destructive
  inputs: {expense_id: string}
paper-list:
  description: Papers stored for one child.
  effect: read
  inputs: {child_id: string}
  outputs: {papers: [{paper_id: string, title: string}]}
paper-share:
  description: Give an outsider read access by email.
  effect: write
  inputs: {paper_id: string, email: string}
paper-delete:
  description: Destroy a stored paper.
  effect: destructive
  inputs: {paper_id: string}
journal-add:
  description: Add a remark to a child's diary.
  effect: write
  inputs: {child_id: string, text: string}
message-send:
  description: Write to the other parent.
  effect: write
  inputs: {text: string}
message-draft:
  description: Keep a message to the other parent unsent.
  effect: write
  inputs: {text: string}
device-list:
  description: A child's phones, consoles and tablets.
  effect: read
  inputs: {child_id: string}
  outputs: {devices: [{device_id: string, kind: string, paused: boolean}]}
device-pause:
  description: Block a device for now.
  effect: write
  inputs: {device_id: string}
device-resume:
  description: Unblock a device.
  effect: write
  inputs: {device_id: string}
