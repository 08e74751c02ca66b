get_v2_aids:
  description: Search buoys, beacons and lighthouses by name or waterway.
  effect: read
  inputs: {search: string}
  outputs: {items: [{aidId: string, name: string}]}
get_v2_aids_position:
  description: Current position of an aid and its distance from the charted spot.
  effect: read
  inputs: {aidId: string}
post_v2_aids:
  description: Establish a new aid to navigation.
  effect: write
  inputs: {name: string, place: string}
  outputs: {aidId: string}
delete_v2_aids:
  description: Discontinue an aid permanently.
  effect: destructive
  inputs: {aidId: string}
get_v2_aids_lanterns:
  description: Main and standby lanterns fitted to an aid.
  effect: read
  inputs: {aidId: string}
  outputs: {items: [{lanternId: string, role: string}]}
get_v2_lanterns_telemetry:
  description: Battery voltage and burning hours of a lantern.
  effect: read
  inputs: {lanternId: string}
  outputs: {volts: number, hours: number, aidId: string}
put_v2_lanterns_character:
  description: Set the flash rhythm.
  effect: write
  inputs: {lanternId: string, rhythm: string}
put_v2_lanterns_power:
  description: Switch a lantern on or off.
  effect: write
  inputs: {lanternId: string, lit: boolean}
get_v2_aids_notices:
  description: Notices to mariners in force for an aid.
  effect: read
  inputs: {aidId: string}
  outputs: {items: [{noticeId: string, text: string}]}
post_v2_notices:
  description: Broadcast a notice to mariners about an aid.
  effect: write
  inputs: {aidId: string, text: string}
  outputs: {noticeId: string}
patch_v2_notices:
  description: Extend the validity of a notice.
  effect: write
  inputs: {noticeId: string, until: date}
delete_v2_notices:
  description: Withdraw a notice.
  effect: destructive
  inputs: {noticeId: string}
get_v2_voyages:
  description: Search service trips of the buoy tenders by ship or day.
  effect: read
  inputs: {search: string}
  outputs: {items: [{voyageId: string, tender: string, day: date}]}
get_v2_voyages_stops:
  description: The aids that a trip will call at, in order.
  effect: read
  inputs: {voyageId: string}
  outputs: {items: [{aidId: string, task: string}]}
post_v2_voyages_stops:
  description: Add an aid to a service trip.
  effect: write
  inputs: {voyageId: string, aidId: string, "task?": string}
patch_v2_voyages:
  description: Move a trip to another day.
  effect: write
  inputs: {voyageId: string, day: date}
