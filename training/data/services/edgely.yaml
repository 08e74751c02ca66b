zoneList:
  description: Sites served through the CDN, with their zone ids and hostnames.
  effect: read
  inputs: {"hostname?": string}
zoneCreate:
  description: Put a new site behind the CDN.
  effect: write
  inputs: {hostname: string, originUrl: string}
zoneDelete:
  description: Remove a site for good.
  effect: destructive
  inputs: {zoneId: string}
zoneOriginSet:
  description: Change the server that the edge fetches content from.
  effect: write
  inputs: {zoneId: string, originUrl: string}
zoneBypassToggle:
  description: Turn development mode on or off. While on, requests skip the cache, and cached copies are kept.
  effect: write
  inputs: {zoneId: string, enabled: boolean}
zoneTrafficGet:
  description: Bandwidth, request count and hit ratio over a period.
  effect: read
  inputs: {zoneId: string, "from?": date, "to?": date}
zoneLogsSearch:
  description: Find single requests in the edge access logs.
  effect: read
  inputs: {zoneId: string, "status?": integer, "path?": string}
cachePurgeUrl:
  description: Evict one URL.
  effect: write
  inputs: {url: string}
cachePurgeTag:
  description: Evict the objects that carry a cache tag.
  effect: write
  inputs: {zoneId: string, tag: string}
cachePurgeAll:
  description: Evict everything cached for a zone. Origin load will spike.
  effect: destructive
  inputs: {zoneId: string}
cacheWarm:
  description: Preload URLs into edge locations.
  effect: write
  inputs: {urls: "string[]"}
ruleList:
  description: Caching and redirect rules of a zone, with rule ids.
  effect: read
  inputs: {zoneId: string}
ruleCreate:
  description: Add a caching or redirect rule for a path pattern.
  effect: write
  inputs: {zoneId: string, pattern: string, "ttl?": integer, "redirectTo?": string}
ruleUpdate:
  description: Edit an existing rule.
  effect: write
  inputs: {ruleId: string, "ttl?": integer, "redirectTo?": string}
ruleDelete:
  description: Delete a rule.
  effect: destructive
  inputs: {ruleId: string}
certList:
  description: TLS certificates of a zone with their ids and expiry dates.
  effect: read
  inputs: {zoneId: string}
certRenew:
  description: Reissue a certificate now.
  effect: write
  inputs: {certId: string}
