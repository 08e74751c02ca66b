cust_find:
  description: find repair shop customers
  effect: read
  inputs: {q: string}
  outputs: {rows: [{cust_id: string, name: string, phone: string}]}
cust_sms:
  description: text a customer
  effect: write
  inputs: {cust_id: string, msg: string}
cust_merge:
  description: fold a duplicate customer into another
  effect: destructive
  inputs: {keep_id: string, dup_id: string}
job_ls:
  description: repair jobs of a customer
  effect: read
  inputs: {cust_id: string}
  outputs: {rows: [{job_id: string, device: string, state: string}]}
job_get:
  description: job state plus linked payment, parcel and backup
  effect: read
  inputs: {job_id: string}
  outputs: {state: string, cust_id: string, pay_id: string, parcel_id: string, bak_id: string}
job_new:
  description: book a device in
  effect: write
  inputs: {cust_id: string, device: string, fault: string}
job_assign:
  description: hand job to a technician
  effect: write
  inputs: {job_id: string, tech: string}
job_hold:
  description: park a job
  effect: write
  inputs: {job_id: string}
job_done:
  description: mark repaired
  effect: write
  inputs: {job_id: string}
job_reopen:
  description: reopen a finished job under warranty
  effect: write
  inputs: {job_id: string}
job_note:
  description: internal bench remark
  effect: write
  inputs: {job_id: string, txt: string}
part_find:
  description: spare parts and stock level
  effect: read
  inputs: {q: string}
  outputs: {rows: [{sku: string, name: string, qty: integer}]}
part_ord:
  description: order from supplier
  effect: write
  inputs: {sku: string, qty: integer}
pay_req:
  description: send payment link for a job
  effect: write
  inputs: {job_id: string, amt: number}
pay_rfnd:
  description: refund
  effect: write
  inputs: {pay_id: string}
pcl_send:
  description: ship device back to its owner
  effect: write
  inputs: {job_id: string}
  outputs: {parcel_id: string}
pcl_trk:
  description: where a parcel is
  effect: read
  inputs: {parcel_id: string}
pcl_redir:
  description: change address of a parcel under way
  effect: write
  inputs: {parcel_id: string, addr: string}
bak_mk:
  description: copy the data off the device of a job
  effect: write
  inputs: {job_id: string}
  outputs: {bak_id: string}
bak_restore:
  description: write a backup back onto the device
  effect: write
  inputs: {bak_id: string}
bak_rm:
  description: destroy a backup
  effect: destructive
  inputs: {bak_id: string}
dev_wipe:
  description: factory reset the device of a job
  effect: destructive
  inputs: {job_id: string}
