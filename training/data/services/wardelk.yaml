endpointSearch:
  description: Find company computers by user, name or site.
  effect: read
  inputs: {q: string}
  outputs: {endpoints: [{endpointId: string, name: string, user: string}]}
endpointIsolate:
  description: Cut a computer off from the network while leaving it running.
  effect: write
  inputs: {endpointId: string}
endpointRelease:
  description: End network containment of a computer.
  effect: write
  inputs: {endpointId: string}
endpointScan:
  description: Run a full malware scan.
  effect: write
  inputs: {endpointId: string}
endpointWipe:
  description: Remotely erase all data on a computer. Cannot be undone.
  effect: destructive
  inputs: {endpointId: string}
endpointTimeline:
  description: Chronological record of logins, launches and downloads on a computer.
  effect: read
  inputs: {endpointId: string, "since?": datetime}
endpointVulnerabilities:
  description: Missing patches and known weaknesses of installed software.
  effect: read
  inputs: {endpointId: string}
usbPolicySet:
  description: Allow or forbid removable storage on a computer.
  effect: write
  inputs: {endpointId: string, allowed: boolean}
processList:
  description: Programs running now.
  effect: read
  inputs: {endpointId: string}
  outputs: {processes: [{processId: string, name: string, hash: string}]}
processKill:
  description: Terminate one running program.
  effect: write
  inputs: {processId: string}
alertList:
  description: Open detections, optionally for one computer.
  effect: read
  inputs: {"endpointId?": string}
  outputs: {alerts: [{alertId: string, title: string, endpointId: string, fileId: string, hash: string}]}
alertDismiss:
  description: Close a detection as harmless.
  effect: write
  inputs: {alertId: string}
alertEscalate:
  description: Hand a detection to the on-call incident responders.
  effect: write
  inputs: {alertId: string}
fileRestore:
  description: Return a quarantined file to its place.
  effect: write
  inputs: {fileId: string}
hashBlock:
  description: Prevent a program from running on every company computer.
  effect: write
  inputs: {hash: string}
