lookupStaff:
  description: Search the company directory by name, email or department.
  effect: read
  inputs: {query: string}
  outputs: {people: [{staffId: string, name: string, department: string}]}
enrolStaff:
  description: Create a sign-in account for a new employee.
  effect: write
  inputs: {name: string, "department?": string}
  outputs: {staffId: string}
freezeStaff:
  description: Block a person from signing in. The account and its data remain, and thawStaff reverses it.
  effect: write
  inputs: {staffId: string}
thawStaff:
  description: Unblock a frozen or locked-out account.
  effect: write
  inputs: {staffId: string}
eraseStaff:
  description: Delete an account for good.
  effect: destructive
  inputs: {staffId: string}
sendPasswordReset:
  description: Mail a person a link to choose a new password.
  effect: write
  inputs: {staffId: string}
resetSecondFactor:
  description: Clear a person's authenticator so that they can set up a new one. The password is unchanged.
  effect: write
  inputs: {staffId: string}
getSignInHistory:
  description: Recent sign-in attempts of a person, with place and result.
  effect: read
  inputs: {staffId: string}
  outputs: {attempts: [{at: datetime, city: string, ok: boolean}]}
lookupCircles:
  description: Search access groups (circles). Membership grants access to apps and folders.
  effect: read
  inputs: {query: string}
  outputs: {circles: [{circleId: string, name: string}]}
getCircleRoster:
  description: Names of a circle's members.
  effect: read
  inputs: {circleId: string}
  outputs: {names: "string[]"}
admitToCircle:
  description: Add a person to a circle.
  effect: write
  inputs: {circleId: string, staffId: string}
dropFromCircle:
  description: Take a person out of a circle.
  effect: write
  inputs: {circleId: string, staffId: string}
listStaffDevices:
  description: Laptops and phones issued to a person.
  effect: read
  inputs: {staffId: string}
  outputs: {devices: [{deviceId: string, model: string}]}
lockDevice:
  description: Lock a device remotely. Files stay on it.
  effect: write
  inputs: {deviceId: string}
wipeDevice:
  description: Restore a device to factory state, erasing everything on it.
  effect: destructive
  inputs: {deviceId: string}
pushSoftware:
  description: Install a program on a device.
  effect: write
  inputs: {deviceId: string, program: string}
getDeviceHealth:
  description: Encryption, OS version and missing patches of a device.
  effect: read
  inputs: {deviceId: string}
  outputs: {encrypted: boolean, os: string, missingPatches: integer}
