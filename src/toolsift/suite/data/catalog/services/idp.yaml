DescribeLogin:
  description: Returns the lock state, password age and access groups of a single sign-on login.
  effect: read
  inputs:
    Username: string
  outputs: {Username: string, State: active|locked|suspended, PasswordAgeDays: integer, GroupKeys: "string[]"}

ProvisionLogin:
  description: Creates a single sign-on login and issues its activation link.
  effect: write
  inputs:
    Username: string
    RecoveryEmail: string
    ExpiresOn?: date
  outputs: {Username: string, ActivationUrl: string}

SuspendLogin:
  description: Blocks a login from signing on until it is reinstated, keeping its groups and factors.
  effect: write
  inputs:
    Username: string
    Reason?: string
  outputs: {Username: string, SuspendedAt: datetime}

ReinstateLogin:
  description: Restores sign-on for a login that was suspended or locked out by failed attempts.
  effect: write
  inputs:
    Username: string
  outputs: {Username: string, PreviousState: string}

DeprovisionLogin:
  description: Permanently deletes a single sign-on login with its credentials and group memberships.
  effect: destructive
  inputs:
    Username: string
  outputs: {Username: string, ApplicationsRemoved: integer}

StartPasswordReset:
  description: Expires a login's password and issues a one-time reset link to its recovery channel.
  effect: write
  inputs:
    Username: string
    Channel?: Email|Sms = Email
    TtlSeconds?: integer 300..86400 = 3600
  outputs: {SentTo: string, LinkExpiresAt: datetime}

ListMfaFactors:
  description: Lists the authenticator apps, security keys and passkeys enrolled for a login.
  effect: read
  inputs:
    Username: string
  outputs: {Factors: [{FactorId: string, Kind: string, Label: string, LastUsedAt: datetime}]}

DeleteMfaFactor:
  description: Permanently removes an enrolled second factor, such as a lost security key.
  effect: destructive
  inputs:
    Username: string
    FactorId: string
  outputs: {FactorId: string, FactorsRemaining: integer}

IssueBypassCode:
  description: Issues a short-lived code that stands in for a login's second factor.
  effect: write
  inputs:
    Username: string
    ValidMinutes?: integer 5..480 = 30
    MaxUses?: integer 1..5 = 1
  outputs: {Code: string, ExpiresAt: datetime}

ListAccessGroups:
  description: Lists the access groups that govern which applications a login may open.
  effect: read
  inputs:
    KeyPrefix?: string
  outputs: {Groups: [{GroupKey: string, Purpose: string, MemberCount: integer}]}

DescribeAccessGroup:
  description: Returns the logins in an access group and the applications it unlocks.
  effect: read
  inputs:
    GroupKey: string
  outputs: {Usernames: "string[]", AppIds: "string[]"}

AddGroupMember:
  description: Adds a login to an access group, optionally for a limited time.
  effect: write
  inputs:
    GroupKey: string
    Username: string
    Until?: datetime
  outputs: {GroupKey: string, AppsGained: "string[]"}

RemoveGroupMember:
  description: Takes a login out of an access group.
  effect: write
  inputs:
    GroupKey: string
    Username: string
  outputs: {GroupKey: string, AppsLost: "string[]"}

ListSsoApplications:
  description: Lists the applications connected to single sign-on and their certificate expiry dates.
  effect: read
  inputs:
    Protocol?: Saml|Oidc
  outputs: {Applications: [{AppId: string, Name: string, Protocol: string, CertificateExpiresOn: date}]}

PutSignOnPolicy:
  description: Sets which access groups may sign on to an application and how they must authenticate.
  effect: write
  inputs:
    AppId: string
    GroupKeys: string[]
    Mfa: Optional|Required|HardwareKeyOnly
    SessionHours?: integer 1..720 = 12
  outputs: {AppId: string, PolicyVersion: integer}

QuerySignOnEvents:
  description: Returns sign-on attempts since a given time, with their source address and outcome.
  effect: read
  inputs:
    Since: datetime
    Username?: string
    Outcome?: Success|BadPassword|MfaFailed|Blocked
  outputs: {Events: [{At: datetime, Username: string, AppId: string, SourceIp: string, Outcome: string}]}

ListActiveSessions:
  description: Lists the browsers and devices on which a login is currently signed on.
  effect: read
  inputs:
    Username: string
  outputs: {Sessions: [{SessionId: string, Client: string, SourceIp: string, StartedAt: datetime}]}

TerminateSessions:
  description: Ends a login's sign-on sessions at once and invalidates their refresh tokens.
  effect: destructive
  inputs:
    Username: string
    SessionIds?: string[] (all if omitted)
  outputs: {Terminated: integer}
