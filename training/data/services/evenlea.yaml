PatientSearch:
  description: Find hospice patients by name.
  effect: read
  inputs: {Name: string}
  outputs: {Patients: [{PatientId: string, RoomId: string, NextOfKinId: string}]}
BedAvailability: {description: Free inpatient beds on a date., effect: read, inputs: {Day: date}}
PatientHomeLeave: {description: Record a temporary stay at home. The bed is kept., effect: write, inputs: {PatientId: string, Until: date}}
PatientDischarge: {description: End an inpatient stay and free the bed., effect: write, inputs: {PatientId: string}}
PainScoreRecord: {description: Chart a pain score from 0 to 10., effect: write, inputs: {PatientId: string, Score: integer}}
PainScoreHistory: {description: Charted pain scores over time., effect: read, inputs: {PatientId: string}}
SpecimenPickup: {description: Book a courier to take a patient's samples to the laboratory., effect: write, inputs: {PatientId: string}}
RoomDeviceList:
  description: Equipment placed in a room.
  effect: read
  inputs: {RoomId: string}
  outputs: {Devices: [{DeviceId: string, Kind: string}]}
DeviceRepair: {description: Request a repair., effect: write, inputs: {DeviceId: string}}
DeviceScrap: {description: Permanently remove equipment from the asset register., effect: destructive, inputs: {DeviceId: string}}
KinLetterDraft: {description: Prepare a letter to a relative without sending it., effect: write, inputs: {NextOfKinId: string, Subject: string}}
KinLetterSend: {description: Write and post a letter to a relative., effect: write, inputs: {NextOfKinId: string, Subject: string}}
StaffSearch:
  description: Find nurses and other staff.
  effect: read
  inputs: {Query: string}
  outputs: {Staff: [{StaffId: string, Role: string}]}
ShiftList:
  description: Upcoming shifts of a staff member.
  effect: read
  inputs: {StaffId: string}
  outputs: {Shifts: [{ShiftId: string, Start: datetime}]}
ShiftAgencyCover: {description: Ask the temp agency to fill a shift., effect: write, inputs: {ShiftId: string}}
AbsenceRecord: {description: Record sickness or compassionate leave., effect: write, inputs: {StaffId: string, "Until?": date}}
DonationRecord: {description: Enter a gift of money., effect: write, inputs: {Donor: string, Amount: number}}
DonationReport: {description: Total gifts received in a period., effect: read, inputs: {Period: string}}
SupplyOrder: {description: Buy consumables., effect: write, inputs: {Item: string, "Quantity?": integer}}
InvoiceSearch:
  description: Find supplier invoices.
  effect: read
  inputs: {Supplier: string}
  outputs: {Invoices: [{InvoiceId: string, Amount: number}]}
InvoiceApprove: {description: Authorise payment of an invoice., effect: write, inputs: {InvoiceId: string}}
InvoiceDispute: {description: Contest an invoice with the supplier., effect: write, inputs: {InvoiceId: string}}
ChaplainVisit: {description: Request a spiritual care visit for a patient., effect: write, inputs: {PatientId: string}}
