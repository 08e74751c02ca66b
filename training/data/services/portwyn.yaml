find_switches:
  description: Search managed switches by name, building or room.
  effect: read
  inputs: {q: string}
  outputs: {switches: [{switch_id: string, name: string, location: string}]}
list_ports:
  description: Ports of one switch with their labels and link state.
  effect: read
  inputs: {switch_id: string}
  outputs: {ports: [{port_id: string, number: integer, label: string, up: boolean}]}
locate_client:
  description: Find where a connected device is plugged in, by host name, MAC or IP address.
  effect: read
  inputs: {q: string}
  outputs: {mac: string, port_id: string, switch_id: string}
list_vlans:
  description: All virtual networks.
  effect: read
  outputs: {vlans: [{vlan_id: integer, name: string}]}
create_vlan:
  description: Define a new isolated virtual network.
  effect: write
  inputs: {name: string, "subnet?": string}
  outputs: {vlan_id: integer}
assign_port_vlan:
  description: Place an access port in a VLAN.
  effect: write
  inputs: {port_id: string, vlan_id: integer}
shutdown_port:
  description: Administratively disable a port until it is enabled again.
  effect: write
  inputs: {port_id: string}
enable_port:
  description: Bring a disabled port up.
  effect: write
  inputs: {port_id: string}
cycle_poe:
  description: Cut and restore Power over Ethernet on a port, restarting the attached device.
  effect: write
  inputs: {port_id: string}
test_cable:
  description: Run a reflectometry test. Reports cable length and the distance to any break or short.
  effect: read
  inputs: {port_id: string}
get_port_counters:
  description: Traffic, drops and CRC errors of a port.
  effect: read
  inputs: {port_id: string}
limit_port_rate:
  description: Cap the bandwidth of a port.
  effect: write
  inputs: {port_id: string, mbps: integer}
reboot_switch:
  description: Restart a whole switch.
  effect: write
  inputs: {switch_id: string}
blink_locator:
  description: Flash the chassis LED of a switch.
  effect: write
  inputs: {switch_id: string}
upgrade_firmware:
  description: Install the latest firmware on a switch.
  effect: write
  inputs: {switch_id: string, "at?": datetime}
factory_reset:
  description: Erase all configuration of a switch.
  effect: destructive
  inputs: {switch_id: string}
