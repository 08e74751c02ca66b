searchTrays:
  description: Search surgical instrument trays by name or specialty.
  effect: read
  inputs: {text: string}
  outputs: {trays: [{trayId: string, name: string}]}
trayStatus:
  description: Where a tray is, until when it is sterile, and its last sterilizer load.
  effect: read
  inputs: {trayId: string}
  outputs: {location: string, sterileUntil: date, loadId: string}
trayContents:
  description: The count sheet of a tray, one row for each instrument.
  effect: read
  inputs: {trayId: string}
  outputs: {items: [{itemId: string, name: string}]}
rushTray:
  description: Fast-track a used tray through washing and sterilizing.
  effect: write
  inputs: {trayId: string, "neededBy?": datetime}
deliverTray:
  description: Have a ready tray brought to a theatre or ward.
  effect: write
  inputs: {trayId: string, to: string}
reprintTrayLabel:
  description: Print the barcode label of a tray again.
  effect: write
  inputs: {trayId: string}
reportItemMissing:
  description: Flag an instrument as lost from its tray.
  effect: write
  inputs: {itemId: string}
sendItemForRepair:
  description: Send an instrument out for sharpening or repair.
  effect: write
  inputs: {itemId: string}
condemnItem:
  description: Dispose of an instrument permanently.
  effect: destructive
  inputs: {itemId: string}
listSterilizers:
  description: The department's autoclaves with their names and states.
  effect: read
  outputs: {machines: [{machineId: string, name: string, state: string}]}
runTestCycle:
  description: Start an empty leak or steam penetration test on an autoclave.
  effect: write
  inputs: {machineId: string}
lockSterilizer:
  description: Take an autoclave out of use.
  effect: write
  inputs: {machineId: string}
listLoads:
  description: Loads that an autoclave ran on a day.
  effect: read
  inputs: {machineId: string, "day?": date}
  outputs: {loads: [{loadId: string, started: datetime}]}
loadRecord:
  description: Temperature, pressure and indicator results of one load.
  effect: read
  inputs: {loadId: string}
  outputs: {peakC: number, indicator: string, machineId: string}
approveLoad:
  description: Sign a finished load off for use.
  effect: write
  inputs: {loadId: string}
recallLoad:
  description: Declare a load unsterile and pull back everything in it.
  effect: destructive
  inputs: {loadId: string}
