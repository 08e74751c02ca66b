SearchGardeners:
  description: Find tenants of the allotment society by name.
  effect: read
  inputs: {Name: string}
  outputs: {Gardeners: [{GardenerId: string, Name: string, PlotId: string}]}
GetPlot:
  description: Size, tenant and water valve of a plot.
  effect: read
  inputs: {PlotId: string}
  outputs: {SquareMetres: number, GardenerId: string, ValveId: string}
GetGardener:
  description: Phone and home address.
  effect: read
  inputs: {GardenerId: string}
  outputs: {Phone: string, Address: string}
EndTenancy:
  description: Terminate the lease on a plot.
  effect: destructive
  inputs: {PlotId: string}
RenewTenancy:
  description: Extend the lease by a year.
  effect: write
  inputs: {PlotId: string}
AddInspectionRemark:
  description: Note something seen on a plot.
  effect: write
  inputs: {PlotId: string, Text: string}
ListWaitingList:
  description: Applicants in order.
  effect: read
  outputs: {Applicants: [{ApplicantId: string, Name: string, Position: integer}]}
OfferPlot:
  description: Offer a vacant plot to an applicant.
  effect: write
  inputs: {ApplicantId: string, PlotId: string}
RemoveApplicant:
  description: Strike someone off the waiting list.
  effect: destructive
  inputs: {ApplicantId: string}
OpenValve:
  description: Turn water on.
  effect: write
  inputs: {ValveId: string}
CloseValve:
  description: Turn water off.
  effect: write
  inputs: {ValveId: string}
ReadMeter:
  description: Water used through a valve.
  effect: read
  inputs: {ValveId: string}
  outputs: {Litres: number}
SearchComplaints:
  description: Find complaints by subject.
  effect: read
  inputs: {Query: string}
  outputs: {Complaints: [{ComplaintId: string, Subject: string, PlotId: string}]}
FileComplaint:
  description: Record a new complaint.
  effect: write
  inputs: {Subject: string}
EscalateComplaint:
  description: Pass a complaint up to the board.
  effect: write
  inputs: {ComplaintId: string}
ResolveComplaint:
  description: Close a complaint.
  effect: write
  inputs: {ComplaintId: string}
ListCharges:
  description: Rent, water bills and fines of a gardener.
  effect: read
  inputs: {GardenerId: string}
  outputs: {Charges: [{ChargeId: string, Label: string, Paid: boolean}]}
RaiseCharge:
  description: Bill a gardener.
  effect: write
  inputs: {GardenerId: string, Amount: number, Label: string}
WaiveCharge:
  description: Forgive an unpaid charge.
  effect: write
  inputs: {ChargeId: string}
RefundCharge:
  description: Return money already paid.
  effect: write
  inputs: {ChargeId: string}
PostLetter:
  description: Print and mail a paper letter.
  effect: write
  inputs: {GardenerId: string, Body: string}
SendSms:
  description: Text one gardener.
  effect: write
  inputs: {GardenerId: string, Body: string}
PinNotice:
  description: Announce something to all on the notice board.
  effect: write
  inputs: {Text: string}
