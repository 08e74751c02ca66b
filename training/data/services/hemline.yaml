Client_Lookup:
  description: Find a customer of the tailor's shop.
  effect: read
  inputs: {name: string}
  outputs: {clients: [{clientNo: string, name: string, phone: string}]}
Client_Amend:
  description: Change phone, email or address.
  effect: write
  inputs: {clientNo: string, "phone?": string, "email?": string, "address?": string}
Client_Merge:
  description: Join two duplicate customer cards.
  effect: destructive
  inputs: {keepNo: string, dropNo: string}
Client_Notify:
  description: Message a customer by SMS, email or chat.
  effect: write
  inputs: {clientNo: string, text: string, "channel?": sms|email|chat}
Measurements_Read:
  description: Body measurements on file.
  effect: read
  inputs: {clientNo: string}
Measurements_Save:
  description: Store new body measurements.
  effect: write
  inputs: {clientNo: string, values: string}
Garment_List:
  description: A customer's garments being made or altered, with progress.
  effect: read
  inputs: {clientNo: string}
  outputs: {garments: [{garmentNo: string, label: string, stage: string, fabricNo: string}]}
Garment_Intake:
  description: Take in a new commission or alteration.
  effect: write
  inputs: {clientNo: string, work: string}
Garment_Remark:
  description: Workroom note on a garment.
  effect: write
  inputs: {garmentNo: string, text: string}
Garment_Assign:
  description: Choose the tailor who works on a garment.
  effect: write
  inputs: {garmentNo: string, tailorNo: string}
Garment_Ship:
  description: Send a finished garment by parcel.
  effect: write
  inputs: {garmentNo: string, "address?": string}
Tailor_List:
  description: Workroom staff and workload.
  effect: read
  outputs: {tailors: [{tailorNo: string, name: string, openJobs: integer}]}
Fabric_Search:
  description: Cloth in stock with metres left.
  effect: read
  inputs: {q: string}
  outputs: {fabrics: [{fabricNo: string, name: string, metres: number}]}
Fabric_Reorder:
  description: Buy more of a cloth from the mill.
  effect: write
  inputs: {fabricNo: string, metres: number}
Fitting_List:
  description: A customer's fitting appointments.
  effect: read
  inputs: {clientNo: string}
  outputs: {fittings: [{fittingNo: string, start: datetime}]}
Fitting_Book:
  description: New fitting appointment.
  effect: write
  inputs: {clientNo: string, start: datetime}
Fitting_Cancel:
  description: Call off a fitting.
  effect: destructive
  inputs: {fittingNo: string}
Sketch_List:
  description: Drawings and photos attached to a garment.
  effect: read
  inputs: {garmentNo: string}
  outputs: {sketches: [{sketchNo: string, caption: string}]}
Sketch_Share:
  description: Let someone view a drawing.
  effect: write
  inputs: {sketchNo: string, email: string}
Sketch_Unshare:
  description: Stop someone viewing a drawing.
  effect: write
  inputs: {sketchNo: string, email: string}
Payment_Balance:
  description: What a customer still owes.
  effect: read
  inputs: {clientNo: string}
Payment_Take:
  description: Book a deposit or final payment on a garment.
  effect: write
  inputs: {garmentNo: string, amount: number}
Payment_Return:
  description: Give back money paid for a garment.
  effect: write
  inputs: {garmentNo: string, amount: number}
