SearchDonors:
  description: Finds biobank donors by pseudonym, study or diagnosis.
  effect: read
  inputs: {Query: string}
  outputs: {Donors: [{DonorId: string, Pseudonym: string, Study: string}]}
GetConsent:
  description: Returns the uses that a donor has agreed to.
  effect: read
  inputs: {DonorId: string}
UpdateConsent:
  description: Widens or narrows the permitted uses of a donor's material.
  effect: write
  inputs: {DonorId: string, Uses: "string[]"}
WithdrawDonor:
  description: Ends a donor's participation and erases their data. Irreversible.
  effect: destructive
  inputs: {DonorId: string}
ListSpecimens:
  description: Lists the specimens of one donor.
  effect: read
  inputs: {DonorId: string}
  outputs: {Specimens: [{SpecimenId: string, Material: string, Collected: date}]}
GetSpecimen:
  description: Returns position, remaining volume and thaw count of a specimen.
  effect: read
  inputs: {SpecimenId: string}
  outputs: {DonorId: string, FreezerId: string, Slot: string, VolumeUl: number, Thaws: integer}
AccessionSpecimen:
  description: Books newly collected material in for a donor.
  effect: write
  inputs: {DonorId: string, Material: plasma|serum|tissue|urine|saliva}
  outputs: {SpecimenId: string}
AliquotSpecimen:
  description: Divides a specimen into smaller tubes.
  effect: write
  inputs: {SpecimenId: string, Count: integer}
RelocateSpecimen:
  description: Moves one specimen to another freezer.
  effect: write
  inputs: {SpecimenId: string, FreezerId: string}
LogThaw:
  description: Records a freeze-thaw cycle.
  effect: write
  inputs: {SpecimenId: string}
DiscardSpecimen:
  description: Marks one specimen as destroyed.
  effect: destructive
  inputs: {SpecimenId: string}
ShipSpecimen:
  description: Sends a specimen to an outside laboratory on dry ice.
  effect: write
  inputs: {SpecimenId: string, Recipient: string}
  outputs: {ShipmentId: string}
TrackShipment:
  description: Courier status of a shipment.
  effect: read
  inputs: {ShipmentId: string}
  outputs: {Status: string, SpecimenId: string}
ListFreezers:
  description: Lists freezers with nickname, room and free space.
  effect: read
  outputs: {Freezers: [{FreezerId: string, Nickname: string, Room: string, FreeSlots: integer}]}
GetFreezerTemperatures:
  description: Returns a freezer's temperature curve.
  effect: read
  inputs: {FreezerId: string, "Since?": datetime}
SilenceFreezerAlarm:
  description: Mutes a freezer's alarm for a while.
  effect: write
  inputs: {FreezerId: string, Minutes: integer}
