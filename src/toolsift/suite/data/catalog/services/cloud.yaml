img_ls:
  description: List bootable OS images.
  effect: read
  inputs:
    os?: linux|windows
  outputs: {images: [{image_id: string, name: string, os: string, arch: string, supported_until: date}]}

vm_create:
  description: Provision a brand-new VM from an OS image.
  effect: write
  inputs:
    name: string
    image_id: string
    vcpus: integer 1..96
    mem_gib: integer
  outputs: {vm_id: string, name: string, state: string, boot_disk_id: string, op_id: string}

vm_ls:
  description: List virtual machines.
  effect: read
  inputs:
    name?: string (substring)
    env?: prod|staging|dev
  outputs: {vms: [{vm_id: string, name: string, env: string, region: string, state: string, owner_email: string, created: date}]}

vm_info:
  description: Size, load, addresses and disks of one VM.
  effect: read
  inputs:
    vm_id: string
  outputs: {vm_id: string, name: string, state: string, vcpus: integer, mem_gib: integer, cpu_pct: number, private_ip: string, image_id: string, standby_vm_id: string, disks: [{disk_id: string, role: string, mount: string, size_gib: integer, used_pct: number, last_snap_id: string}]}

vm_console:
  description: Last lines of a VM's serial boot console.
  effect: read
  inputs:
    vm_id: string
    lines?: integer = 100
  outputs: {vm_id: string, lines: "string[]"}

vm_start:
  description: Power on a stopped VM.
  effect: write
  inputs:
    vm_id: string
  outputs: {vm_id: string, state: string, op_id: string}

vm_stop:
  description: Power off a VM, keeping its disks.
  effect: write
  inputs:
    vm_id: string
    grace_s?: integer = 30 (seconds to shut down)
  outputs: {vm_id: string, state: string, op_id: string}

vm_reboot:
  description: Restart a running VM.
  effect: write
  inputs:
    vm_id: string
    mode?: soft|hard = soft
  outputs: {vm_id: string, state: string, op_id: string}

op_status:
  description: Progress of a background compute operation.
  effect: read
  inputs:
    op_id: string
  outputs: {op_id: string, kind: string, state: string, done_pct: number, error: string}

vm_resize:
  description: Change a VM's CPU count or memory.
  effect: write
  inputs:
    vm_id: string
    vcpus?: integer 1..96
    mem_gib?: integer
  outputs: {vm_id: string, vcpus: integer, mem_gib: integer, op_id: string}

quota_get:
  description: Compute limits and usage in a region.
  effect: read
  inputs:
    region: string
  outputs: {region: string, vcpus_used: integer, vcpus_max: integer, disk_gib_used: integer, disk_gib_max: integer}

vm_terminate:
  description: Destroy a VM and its disks for good.
  effect: destructive
  inputs:
    vm_id: string
  outputs: {vm_id: string, state: string, deleted_disk_ids: "string[]"}

sshkey_ls:
  description: List the SSH public keys installed on new VMs.
  effect: read
  outputs: {keys: [{key_id: string, name: string, fingerprint: string, added: date}]}

sshkey_add:
  description: Register an SSH public key for new VMs.
  effect: write
  inputs:
    name: string
    pubkey: string
  outputs: {key_id: string, fingerprint: string}

disk_grow:
  description: Enlarge a VM disk.
  effect: write
  inputs:
    disk_id: string
    size_gib: integer (new total; 1 TiB is 1024)
  outputs: {disk_id: string, vm_id: string, size_gib: integer}

disk_iops:
  description: Set a VM disk's provisioned I/O rate.
  effect: write
  inputs:
    disk_id: string
    iops: integer
  outputs: {disk_id: string, vm_id: string, iops: integer}

snap_create:
  description: Take a snapshot of a VM disk now.
  effect: write
  inputs:
    disk_id: string
    keep_days?: integer = 7
    label?: string
  outputs: {snap_id: string, disk_id: string, vm_id: string, expires: date}

snap_copy:
  description: Copy an existing snapshot to another region.
  effect: write
  inputs:
    snap_id: string
    region: string
  outputs: {snap_id: string, source_snap_id: string, op_id: string}

snap_rm:
  description: Delete a disk snapshot for good.
  effect: destructive
  inputs:
    snap_id: string
  outputs: {snap_id: string, freed_gib: integer}
