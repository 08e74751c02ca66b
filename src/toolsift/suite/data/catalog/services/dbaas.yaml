DescribeDatabases:
  description: Returns the managed database instances in the account.
  effect: read
  inputs:
    Engine?: postgres|mysql|redis
    NamePrefix?: string
  outputs: {Databases: [{DbRef: string, Name: string, Engine: string, EngineVersion: string, Status: string, PrimaryDbRef: string}]}

DescribeDatabase:
  description: Returns the tier, storage, endpoint and replicas of one managed database.
  effect: read
  inputs:
    DbRef: string
  outputs: {Name: string, Status: string, Tier: string, StorageGiB: integer, UsedGiB: number, Endpoint: string, Replicas: [{DbRef: string, LagSeconds: number}]}

ProvisionDatabase:
  description: Creates an empty managed database.
  effect: write
  inputs:
    Name: string
    Engine: postgres|mysql|redis
    Tier: burst|standard|highmem
    StorageGiB?: integer = 50
  outputs: {DbRef: string, Endpoint: string, Status: string}

RestartDatabase:
  description: Restarts the engine of a managed database, dropping its open connections.
  effect: write
  inputs:
    DbRef: string
    WithFailover?: boolean = false
  outputs: {DbRef: string, Status: string, ExpectedDowntimeSeconds: integer}

PauseDatabase:
  description: Suspends a managed database and its compute charges while keeping the data.
  effect: write
  inputs:
    DbRef: string
    AutoResumeHours?: integer 1..168
  outputs: {DbRef: string, Status: string, ResumesAt: datetime}

ResumeDatabase:
  description: Brings a paused managed database back online.
  effect: write
  inputs:
    DbRef: string
  outputs: {DbRef: string, Status: string, Endpoint: string}

ScaleDatabase:
  description: Moves a managed database to another tier or raises its storage allowance.
  effect: write
  inputs:
    DbRef: string
    Tier?: burst|standard|highmem
    StorageGiB?: integer 10..16384
  outputs: {DbRef: string, Tier: string, StorageGiB: integer, MonthlyCostCents: integer}

DropDatabase:
  description: Permanently removes a managed database and its automatic backups.
  effect: destructive
  inputs:
    DbRef: string
    FinalSnapshot?: boolean = true
  outputs: {DbRef: string, Status: string, SnapshotRef: string}

CreateDbSnapshot:
  description: Takes a transaction-consistent snapshot of a managed database.
  effect: write
  inputs:
    DbRef: string
    SnapshotName: string
    RetentionDays?: integer 1..365 = 30
  outputs: {SnapshotRef: string, Status: string, ExpiresOn: date}

DescribeDbSnapshots:
  description: Returns the manual and nightly snapshots of a managed database.
  effect: read
  inputs:
    DbRef: string
    Origin?: manual|nightly
  outputs: {Snapshots: [{SnapshotRef: string, SnapshotName: string, Origin: string, SizeGiB: number, TakenAt: datetime}]}

RestoreDbSnapshot:
  description: Creates a new managed database from a database snapshot, leaving the original untouched.
  effect: write
  inputs:
    SnapshotRef: string
    NewName: string
  outputs: {DbRef: string, Endpoint: string, EstimatedMinutes: integer}

DeleteDbSnapshot:
  description: Permanently deletes a manual snapshot of a managed database.
  effect: destructive
  inputs:
    SnapshotRef: string
  outputs: {SnapshotRef: string, ReleasedGiB: number}

AddReadReplica:
  description: Adds a read-only copy that follows a primary database.
  effect: write
  inputs:
    DbRef: string
    Region: eu-west|us-east|ap-northeast
  outputs: {DbRef: string, PrimaryDbRef: string, Endpoint: string}

CheckEngineUpgrade:
  description: Reports what would block a database engine upgrade, without performing it.
  effect: read
  inputs:
    DbRef: string
    TargetVersion: string
  outputs: {Compatible: boolean, Blockers: [{Object: string, Problem: string}]}

UpgradeEngine:
  description: Upgrades a managed database to a newer engine version.
  effect: write
  inputs:
    DbRef: string
    TargetVersion: string
    Apply?: now|next_window = next_window
  outputs: {DbRef: string, ScheduledFor: datetime}

DescribeSlowQueries:
  description: Returns the statements that took a database longest over the past day.
  effect: read
  inputs:
    DbRef: string
    MinDurationMs?: integer = 500
  outputs: {Queries: [{Statement: string, Calls: integer, MeanMs: number, RowsScanned: integer}]}

DescribeConnections:
  description: Returns a database's open client connections and the locks they wait on.
  effect: read
  inputs:
    DbRef: string
    BlockedOnly?: boolean = false
  outputs: {MaxConnections: integer, Connections: [{Pid: integer, Role: string, State: string, AgeSeconds: integer, BlockedByPid: integer}]}

TerminateConnection:
  description: Ends one database connection and discards its uncommitted transaction.
  effect: destructive
  inputs:
    DbRef: string
    Pid: integer
  outputs: {Pid: integer, RolledBack: boolean}

AllowClientNetwork:
  description: Permits an IP range to connect to a managed database.
  effect: write
  inputs:
    DbRef: string
    Cidr: string
    Label?: string
  outputs: {RuleRef: string, AllowedCidrs: "string[]"}

DescribePendingMaintenance:
  description: Returns the engine patches waiting to be applied to managed databases.
  effect: read
  outputs: {Actions: [{DbRef: string, Patch: string, NeedsRestart: boolean, ForcedAfter: date}]}
