get_vms:
  description: Search virtual machines by name or purpose.
  effect: read
  inputs: {q: string}
  outputs: {items: [{vm_id: string, name: string, host_id: string}]}
get_hosts:
  description: Physical servers of the cluster with their free capacity.
  effect: read
  outputs: {items: [{host_id: string, name: string, free_ram_gb: integer}]}
get_vms_id_disks:
  description: Virtual disks attached to a machine.
  effect: read
  inputs: {vm_id: string}
  outputs: {items: [{disk_id: string, label: string, gb: integer}]}
get_vms_id_snapshots:
  description: Saved restore points of a machine.
  effect: read
  inputs: {vm_id: string}
  outputs: {items: [{snapshot_id: string, name: string, taken: datetime}]}
get_vms_id_metrics:
  description: CPU, memory and IO load over time.
  effect: read
  inputs: {vm_id: string}
get_vms_id_screen:
  description: Screenshot of the machine's console.
  effect: read
  inputs: {vm_id: string}
post_vms_id_start:
  description: Power on.
  effect: write
  inputs: {vm_id: string}
post_vms_id_shutdown:
  description: Power off cleanly. Disks are kept.
  effect: write
  inputs: {vm_id: string}
post_vms_id_clone:
  description: Create a second identical machine.
  effect: write
  inputs: {vm_id: string}
post_vms_id_migrate:
  description: Move a running machine to another physical host.
  effect: write
  inputs: {vm_id: string, host_id: string}
post_vms_id_snapshots:
  description: Save the current state as a restore point.
  effect: write
  inputs: {vm_id: string, "name?": string}
post_snapshots_id_revert:
  description: Return a machine to a restore point, discarding later changes.
  effect: destructive
  inputs: {snapshot_id: string}
delete_snapshots_id:
  description: Discard a restore point. The machine is unchanged.
  effect: destructive
  inputs: {snapshot_id: string}
patch_vms_id:
  description: Change the cores or RAM of a machine.
  effect: write
  inputs: {vm_id: string, "cores?": integer, "ram_gb?": integer}
patch_disks_id:
  description: Grow a virtual disk.
  effect: write
  inputs: {disk_id: string, gb: integer}
post_hosts_id_drain:
  description: Evacuate all machines from a physical host for maintenance.
  effect: write
  inputs: {host_id: string}
delete_vms_id:
  description: Destroy a machine and its disks.
  effect: destructive
  inputs: {vm_id: string}
