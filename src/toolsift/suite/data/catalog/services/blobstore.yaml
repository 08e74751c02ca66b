bucket-list:
  description: Lists the object storage buckets that applications write to.
  effect: read
  inputs:
    region?: eu-west|us-east|ap-northeast
  outputs: {buckets: [{bucket: string, region: string, versioned: boolean, created: date}]}

bucket-make:
  description: Creates a private object storage bucket.
  effect: write
  inputs:
    bucket: string
    region: eu-west|us-east|ap-northeast
    versioned?: boolean = false
  outputs: {bucket: string, endpoint: string}

bucket-usage:
  description: Reports a bucket's stored bytes and outbound traffic this month.
  effect: read
  inputs:
    bucket: string
  outputs: {object_count: integer, egress_bytes: integer, classes: [{storage_class: string, bytes: integer}]}

bucket-remove:
  description: Removes a bucket and every object in it, irreversibly.
  effect: destructive
  inputs:
    bucket: string
  outputs: {bucket: string, objects_removed: integer}

bucket-policy-show:
  description: Shows which service accounts can read or write a bucket.
  effect: read
  inputs:
    bucket: string
  outputs: {public: boolean, bindings: [{service_account: string, access: string}]}

bucket-policy-set:
  description: Sets a service account's access to a bucket.
  effect: write
  inputs:
    bucket: string
    service_account: string
    access: none|read|read-write
  outputs: {bucket: string, policy_version: integer}

lifecycle-add:
  description: Adds a rule that moves a bucket's ageing objects to cheaper storage.
  effect: write
  inputs:
    bucket: string
    after_days: integer 1..
    storage_class: cool|frozen
    prefix?: string
  outputs: {rule_id: string, objects_matched: integer}

object-list:
  description: Lists the object keys in a bucket that start with a prefix.
  effect: read
  inputs:
    bucket: string
    prefix?: string
    cursor?: string
  outputs: {objects: [{key: string, bytes: integer, modified: datetime}], cursor: string}

object-stat:
  description: Returns a bucket object's size, checksum and storage class.
  effect: read
  inputs:
    bucket: string
    key: string
  outputs: {bytes: integer, sha256: string, content_type: string, storage_class: string, locked_until: date}

object-versions:
  description: Lists the stored versions of a key in a versioned bucket.
  effect: read
  inputs:
    bucket: string
    key: string
  outputs: {versions: [{version_id: string, bytes: integer, modified: datetime, latest: boolean}]}

object-copy:
  description: Copies an object to another bucket or key.
  effect: write
  inputs:
    bucket: string
    key: string
    dest_bucket: string
    dest_key?: string
  outputs: {bucket: string, key: string, version_id: string}

object-presign:
  description: Issues a short-lived signed URL for one key in a bucket.
  effect: write
  inputs:
    bucket: string
    key: string
    method?: GET|PUT = GET
    ttl_seconds?: integer = 900
  outputs: {url: string, expires: datetime}

object-thaw:
  description: Makes an object in frozen storage readable for some days.
  effect: write
  inputs:
    bucket: string
    key: string
    days: integer 1..30
    speed?: bulk|expedited = bulk
  outputs: {ready_by: datetime, fee_cents: integer}

object-lock:
  description: Protects a bucket object from overwrite and deletion until a date.
  effect: write
  inputs:
    bucket: string
    key: string
    until: date
  outputs: {version_id: string, locked_until: date}

object-delete:
  description: Permanently deletes an object from a storage bucket, or just one version of it.
  effect: destructive
  inputs:
    bucket: string
    key: string
    version_id?: string
  outputs: {key: string, versions_deleted: integer}

multipart-list:
  description: Lists unfinished multipart uploads that still take up space in a bucket.
  effect: read
  inputs:
    bucket: string
    older_than_hours?: integer
  outputs: {uploads: [{key: string, parts: integer, bytes: integer, started: datetime}]}
