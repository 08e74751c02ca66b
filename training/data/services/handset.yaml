setting-get:
  description: Looks up the state of a setting or sensor.
  effect: read
  inputs: {key: string}
feature-enable:
  description: Enables a feature.
  effect: write
  inputs: {feature: string}
feature-disable:
  description: Disables a feature.
  effect: write
  inputs: {feature: string}
setting-put:
  description: Stores a new value for a setting.
  effect: write
  inputs: {key: string, value: string}
setting-bump:
  description: Moves a level up or down a little.
  effect: write
  inputs: {key: string, direction: string}
entry-add:
  description: Adds an entry to a collection.
  effect: write
  inputs: {collection: string, entry: string}
entry-remove:
  description: Removes an entry from a collection.
  effect: destructive
  inputs: {collection: string, entry: string}
change-undo:
  description: Undoes the last change.
  effect: write
wifi-join:
  description: Joins a Wi-Fi network.
  effect: write
  inputs: {ssid: string}
bluetooth-pair:
  description: Pairs a Bluetooth accessory.
  effect: write
  inputs: {device: string}
ringtone-choose:
  description: Changes the ringtone.
  effect: write
  inputs: {tone: string}
number-block:
  description: Blocks a caller.
  effect: write
  inputs: {number: string}
app-uninstall:
  description: Uninstalls an app.
  effect: destructive
  inputs: {app: string}
screen-capture:
  description: Takes a screenshot.
  effect: write
phone-reboot:
  description: Restarts the phone.
  effect: write
