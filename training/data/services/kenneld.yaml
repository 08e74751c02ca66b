pup_q: {description: Find company laptops and phones (pups) by user or name., effect: read, inputs: {q: string}, outputs: {pups: [{pupId: string, user: string, model: string}]}}
pup_adopt: {description: Enrol a new device., effect: write, inputs: {serial: string}, outputs: {pupId: string}}
pup_rehome: {description: Assign a device to another employee., effect: write, inputs: {pupId: string, person: string}}
pup_track: {description: Show a device's location., effect: read, inputs: {pupId: string}}
pup_bark: {description: Make a device play a loud sound., effect: write, inputs: {pupId: string}}
pup_stay: {description: Lock a device remotely., effect: write, inputs: {pupId: string}}
pup_free: {description: Unlock a device and clear its passcode., effect: write, inputs: {pupId: string}}
pup_shear: {description: Erase a device to factory state., effect: destructive, inputs: {pupId: string}}
pup_roll: {description: Restart a device., effect: write, inputs: {pupId: string}}
pup_vet: {description: Show battery and disk health., effect: read, inputs: {pupId: string}}
pup_jab: {description: Install the latest operating system update (jab)., effect: write, inputs: {pupId: string}}
trick_ls: {description: List the apps (tricks) on a device., effect: read, inputs: {pupId: string}, outputs: {tricks: [{trickId: string, name: string}]}}
trick_teach: {description: Install an app on a device., effect: write, inputs: {pupId: string, app: string}}
trick_rm: {description: Uninstall an app., effect: destructive, inputs: {trickId: string}}
trick_drill: {description: Update one installed app., effect: write, inputs: {trickId: string}}
strays: {description: List devices that have not checked in lately., effect: read}
