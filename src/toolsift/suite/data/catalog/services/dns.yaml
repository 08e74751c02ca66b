zone_ls:
  description: List hosted DNS zones.
  effect: read
  outputs: {zones: [{zone: string, serial: integer, rr_count: integer, dnssec: boolean}]}

zone_add:
  description: Start hosting DNS for a domain the company owns.
  effect: write
  inputs:
    zone: string
    default_ttl?: integer 30..86400 = 3600 (seconds)
  outputs: {zone: string, nameservers: "string[]"}

zone_rm:
  description: Drop a DNS zone and all its records, with no undo.
  effect: destructive
  inputs:
    zone: string
  outputs: {zone: string, rr_removed: integer}

zone_dump:
  description: Export a zone in BIND format.
  effect: read
  inputs:
    zone: string
  outputs: {zonefile: string, serial: integer}

rr_ls:
  description: List DNS records in a zone.
  effect: read
  inputs:
    zone: string
    host?: string
    rtype?: A|AAAA|CNAME|MX|TXT|SRV
  outputs: {records: [{rrid: string, host: string, rtype: string, rdata: string, ttl: integer}]}

rr_add:
  description: Add a DNS record.
  effect: write
  inputs:
    zone: string
    host: string (@ for the apex)
    rtype: A|AAAA|CNAME|MX|TXT|SRV
    rdata: string
    ttl?: integer 30..86400 (seconds)
  outputs: {rrid: string, change: string}

rr_mod:
  description: Change a DNS record's value or TTL.
  effect: write
  inputs:
    rrid: string
    rdata?: string
    ttl?: integer 30..86400 (seconds)
  outputs: {rrid: string, change: string}

rr_rm:
  description: Delete a DNS record.
  effect: destructive
  inputs:
    rrid: string
  outputs: {change: string, serial: integer}

prop_chk:
  description: Check whether a DNS change has reached every nameserver.
  effect: read
  inputs:
    change: string
  outputs: {in_sync: boolean, servers: [{ns: string, serial: integer}]}

dnssec_set:
  description: Turn zone signing on or off.
  effect: write
  inputs:
    zone: string
    signed: boolean
  outputs: {ds_record: string, key_tag: integer}

failover_set:
  description: Answer with a standby address while an A record's target is down.
  effect: write
  inputs:
    rrid: string
    standby_ip: string
    probe_port?: integer 1..65535 = 443
  outputs: {policy: string, serving_ip: string}

qstats:
  description: Daily DNS query counts for a zone.
  effect: read
  inputs:
    zone: string
    days?: integer 1..90 = 7
  outputs: {days: [{day: date, queries: integer, nxdomain: integer}]}
