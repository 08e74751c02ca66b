ListApps:
  description: Returns the applications that report crashes to this account.
  effect: read
  outputs: {Apps: [{AppId: string, Name: string, Platform: string}]}
RegisterApp:
  description: Adds an application so that it can begin reporting crashes.
  effect: write
  inputs: {Name: string, Platform: string}
  outputs: {AppId: string}
GetAppStability:
  description: Returns the share of crash-free sessions for an application over time.
  effect: read
  inputs: {AppId: string, "Days?": integer}
  outputs: {CrashFreePercent: number}
SearchFaults:
  description: A fault is a group of identical errors. Searches faults by message, screen or state across all applications.
  effect: read
  inputs: {Text: string}
  outputs: {Faults: [{FaultId: string, Message: string}]}
GetFaultImpact:
  description: Returns how many people a fault affects, broken down by browser, device and country.
  effect: read
  inputs: {FaultId: string}
  outputs: {Users: integer, Breakdown: "string[]"}
ResolveFault:
  description: Marks a fault as fixed. You are alerted if it comes back.
  effect: write
  inputs: {FaultId: string}
SnoozeFault:
  description: Silences a fault for a while without marking it as fixed.
  effect: write
  inputs: {FaultId: string, Hours: integer}
ReopenFault:
  description: Returns a resolved or snoozed fault to the active list.
  effect: write
  inputs: {FaultId: string}
PurgeFault:
  description: Erases a fault and every recorded occurrence. This cannot be undone.
  effect: destructive
  inputs: {FaultId: string}
AssignFault:
  description: Makes a person responsible for a fault.
  effect: write
  inputs: {FaultId: string, Email: string}
ListHits:
  description: Lists the single occurrences (hits) of a fault, newest first.
  effect: read
  inputs: {FaultId: string}
  outputs: {Hits: [{HitId: string, At: datetime, User: string}]}
GetHitStack:
  description: Returns the stack trace of one occurrence.
  effect: read
  inputs: {HitId: string}
  outputs: {Frames: "string[]"}
GetHitTrail:
  description: Returns the clicks and page views that led up to one occurrence.
  effect: read
  inputs: {HitId: string}
  outputs: {Actions: "string[]"}
ListVersions:
  description: Lists the shipped versions of an application.
  effect: read
  inputs: {AppId: string}
  outputs: {Versions: [{VersionId: string, Label: string, Shipped: date}]}
GetVersionRegressions:
  description: Returns the errors that first appeared in a version.
  effect: read
  inputs: {VersionId: string}
  outputs: {Messages: "string[]"}
UploadVersionSymbols:
  description: Attaches source maps or debug symbols to a version, which makes its traces readable.
  effect: write
  inputs: {VersionId: string, Url: string}
