DeviceList:
  description: Clients known to the router, with device id, name, address and whether they are online.
  effect: read
DeviceRename:
  description: Set a friendly name.
  effect: write
  inputs: {deviceId: string, name: string}
DevicePause:
  description: Cut a device's internet for a while. It comes back by itself.
  effect: write
  inputs: {deviceId: string, minutes: integer}
DeviceBlock:
  description: Ban a device from the network indefinitely.
  effect: write
  inputs: {deviceId: string}
DeviceAllow:
  description: Lift a pause or ban.
  effect: write
  inputs: {deviceId: string}
DevicePrioritize:
  description: Give a device first claim on bandwidth.
  effect: write
  inputs: {deviceId: string, "hours?": integer}
DeviceUsage:
  description: Data volume used by one device.
  effect: read
  inputs: {deviceId: string, "period?": day|week|month}
WifiList:
  description: The wireless networks (main, guest, smart home) with ids and on or off state.
  effect: read
WifiSetPassword:
  description: Change a network's passphrase.
  effect: write
  inputs: {wifiId: string, password: string}
WifiSwitch:
  description: Turn a wireless network on or off.
  effect: write
  inputs: {wifiId: string, enabled: boolean}
ForwardList:
  description: Port forwards that point at a device, with forward ids.
  effect: read
  inputs: {deviceId: string}
ForwardAdd:
  description: Open an outside port to a device.
  effect: write
  inputs: {deviceId: string, port: integer}
ForwardRemove:
  description: Delete a port forward.
  effect: destructive
  inputs: {forwardId: string}
CurfewList:
  description: Recurring offline hours of a device, with curfew ids.
  effect: read
  inputs: {deviceId: string}
CurfewAdd:
  description: Take a device offline at the same hours on recurring days.
  effect: write
  inputs: {deviceId: string, from: string, to: string, "days?": "string[]"}
CurfewRemove:
  description: Delete a curfew.
  effect: destructive
  inputs: {curfewId: string}
RouterSpeedTest:
  description: Measure the line.
  effect: read
RouterReboot:
  description: Restart the router. Settings are kept.
  effect: write
