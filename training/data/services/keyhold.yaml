SearchSecrets:
  description: Finds secrets by name or path. Never returns values.
  effect: read
  inputs: {Query: string}
  outputs: {Secrets: [{SecretId: string, Path: string}]}
DescribeSecret:
  description: Returns owner, expiry and rotation schedule, without the value.
  effect: read
  inputs: {SecretId: string}
  outputs: {Owner: string, Expires: date, RotationDays: integer}
RevealSecretValue:
  description: Returns the current value in clear text. The read is audited.
  effect: read
  inputs: {SecretId: string}
  outputs: {Value: string}
CreateSecret:
  description: Stores a new secret.
  effect: write
  inputs: {Path: string, Value: string}
  outputs: {SecretId: string}
PutSecretValue:
  description: Overwrites an existing secret with a value that you supply.
  effect: write
  inputs: {SecretId: string, Value: string}
RotateSecret:
  description: Generates a fresh random value immediately.
  effect: write
  inputs: {SecretId: string}
SetRotationSchedule:
  description: Sets how often a secret is regenerated automatically.
  effect: write
  inputs: {SecretId: string, Days: integer}
DestroySecret:
  description: Erases a secret and all its versions. Cannot be undone.
  effect: destructive
  inputs: {SecretId: string}
ListSecretVersions:
  description: Lists the change history of a secret.
  effect: read
  inputs: {SecretId: string}
  outputs: {Versions: [{VersionId: string, CreatedAt: datetime, Author: string}]}
RestoreSecretVersion:
  description: Makes an earlier version current again.
  effect: write
  inputs: {VersionId: string}
FindPrincipals:
  description: Finds people, teams and service accounts.
  effect: read
  inputs: {Name: string}
  outputs: {Principals: [{PrincipalId: string, Name: string}]}
ListGrants:
  description: Lists who is allowed to use a secret.
  effect: read
  inputs: {SecretId: string}
  outputs: {Grants: [{GrantId: string, PrincipalName: string, Level: string}]}
CreateGrant:
  description: Gives a principal standing access to a secret.
  effect: write
  inputs: {SecretId: string, PrincipalId: string, Level: read|write}
  outputs: {GrantId: string}
RevokeGrant:
  description: Withdraws one grant.
  effect: destructive
  inputs: {GrantId: string}
CreateOneTimeLink:
  description: Makes a link that shows a secret once to somebody without an account.
  effect: write
  inputs: {SecretId: string, "Hours?": integer}
  outputs: {Url: string}
QueryAuditTrail:
  description: Shows who actually read or changed things, by secret or by principal.
  effect: read
  inputs: {"SecretId?": string, "PrincipalId?": string, "Since?": date}
  outputs: {Events: [{At: datetime, Actor: string, Action: string}]}
