stnq:
  description: query seismic stations by place
  effect: read
  inputs: {q: string}
  outputs: {rows: [{stn: string, site: string}]}
stnsoh:
  description: station state of health (battery, link, clock)
  effect: read
  inputs: {stn: string}
stnboot:
  description: remote restart of the station logger
  effect: write
  inputs: {stn: string}
stnvisit:
  description: schedule a field technician
  effect: write
  inputs: {stn: string, "day?": date}
stnrm:
  description: decommission a station permanently
  effect: destructive
  inputs: {stn: string}
chls:
  description: sensor channels of a station
  effect: read
  inputs: {stn: string}
  outputs: {rows: [{ch: string, component: string}]}
chwave:
  description: fetch waveform of a channel
  effect: read
  inputs: {ch: string, "from?": datetime, "to?": datetime}
chmute:
  description: exclude a channel from automatic detection
  effect: write
  inputs: {ch: string}
chunmute:
  description: put a muted channel back into detection
  effect: write
  inputs: {ch: string}
chrate:
  description: set samples per second
  effect: write
  inputs: {ch: string, hz: integer}
evq:
  description: query earthquakes by region and time
  effect: read
  inputs: {q: string}
  outputs: {rows: [{ev: string, region: string, time: datetime}]}
evinfo:
  description: magnitude, depth and nearest station of an event
  effect: read
  inputs: {ev: string}
  outputs: {mag: number, depth_km: number, nearest_stn: string}
evmag:
  description: revise the magnitude
  effect: write
  inputs: {ev: string, mag: number}
evtype:
  description: relabel an event as non-tectonic
  effect: write
  inputs: {ev: string, type: blast|landslide|noise}
evpub:
  description: release the public bulletin for an event
  effect: write
  inputs: {ev: string}
evfelt:
  description: felt reports sent in by residents
  effect: read
  inputs: {ev: string}
