RxList:
  description: Your eye prescriptions with strengths and expiry.
  effect: read
  outputs: {prescriptions: [{rxId: string, kind: string, issued: date}]}
RxUpload:
  description: Add a prescription from another optician.
  effect: write
  inputs: {file: string}
  outputs: {rxId: string}
FrameSearch:
  description: Browse spectacle frames.
  effect: read
  inputs: {q: string}
  outputs: {frames: [{frameId: string, name: string, price: number}]}
FramePreview:
  description: Render a frame on your saved selfie.
  effect: read
  inputs: {frameId: string}
FrameHomeTrial:
  description: Post a sample frame to wear at home for five days.
  effect: write
  inputs: {frameId: string}
GlassesOrder:
  description: Have glasses made to a prescription.
  effect: write
  inputs: {frameId: string, rxId: string}
  outputs: {orderId: string}
OrderList:
  description: Glasses you have bought.
  effect: read
  outputs: {orders: [{orderId: string, frameId: string, name: string}]}
OrderProgress:
  description: Lab and shipping progress.
  effect: read
  inputs: {orderId: string}
OrderReturn:
  description: Send glasses back for a refund.
  effect: destructive
  inputs: {orderId: string}
OrderRepair:
  description: Have damaged glasses fixed.
  effect: write
  inputs: {orderId: string, damage: string}
ContactsShipNow:
  description: Send the next box of your contact lens plan early.
  effect: write
ContactsSkip:
  description: Skip the next box. The plan continues.
  effect: write
ContactsEnd:
  description: End the contact lens plan.
  effect: destructive
SightTestSlots:
  description: Free eye test times.
  effect: read
  inputs: {"town?": string}
  outputs: {slots: [{slotId: string, start: datetime}]}
SightTestBook:
  description: Reserve an eye test.
  effect: write
  inputs: {slotId: string}
