get_machines:
  description: GET /machines. List virtual servers.
  effect: read
  inputs: {"name?": string}
  outputs: {items: [{machine_id: string, name: string, state: string}]}
post_machines:
  description: POST /machines. Create a virtual server.
  effect: write
  inputs: {name: string, "region?": string, "cores?": integer}
  outputs: {machine_id: string}
patch_machines_by_id:
  description: Change cores or memory of a server.
  effect: write
  inputs: {machine_id: string, "cores?": integer, "ram_gb?": integer}
delete_machines_by_id:
  description: Terminate a server permanently.
  effect: destructive
  inputs: {machine_id: string}
post_machines_by_id_halt:
  description: Power off.
  effect: write
  inputs: {machine_id: string}
post_machines_by_id_boot:
  description: Power on.
  effect: write
  inputs: {machine_id: string}
post_machines_by_id_reboot:
  description: Restart a server.
  effect: write
  inputs: {machine_id: string}
get_machines_by_id_load:
  description: CPU, memory and network use of a server.
  effect: read
  inputs: {machine_id: string}
  outputs: {cpu: number, ram: number, mbit: number}
get_machines_by_id_disks:
  description: Disks attached to a server.
  effect: read
  inputs: {machine_id: string}
  outputs: {items: [{disk_id: string, label: string, gb: integer}]}
patch_disks_by_id:
  description: Grow a disk.
  effect: write
  inputs: {disk_id: string, gb: integer}
post_disks_by_id_images:
  description: Take a point-in-time image of a disk.
  effect: write
  inputs: {disk_id: string}
  outputs: {image_id: string}
post_disks_by_id_detach:
  description: Unplug a disk from its server. Data is kept.
  effect: write
  inputs: {disk_id: string}
get_machines_by_id_gates:
  description: Firewall rules (gates) of a server.
  effect: read
  inputs: {machine_id: string}
  outputs: {items: [{gate_id: string, port: integer, source: string}]}
post_machines_by_id_gates:
  description: Allow inbound traffic on a port.
  effect: write
  inputs: {machine_id: string, port: integer}
  outputs: {gate_id: string}
delete_gates_by_id:
  description: Remove a firewall rule, closing its port.
  effect: destructive
  inputs: {gate_id: string}
get_billing_usage:
  description: Account spend by month.
  effect: read
  inputs: {"month?": string}
  outputs: {total: number}
get_regions:
  description: Available data centre locations.
  effect: read
  outputs: {items: [{region: string, city: string}]}
