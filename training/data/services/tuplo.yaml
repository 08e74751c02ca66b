ListTables:
  description: Names of tables.
  effect: read
DescribeTable:
  description: Columns, types, keys and indexes of one table. Returns no rows.
  effect: read
  inputs: {table: string}
Select:
  description: Answer a question from the data with a read-only query. Runs in a read-only transaction and stops at 1000 rows. For complete tables as files use ExportCsv.
  effect: read
  inputs: {sql: string}
InsertRows:
  description: Add new records.
  effect: write
  inputs: {table: string, rows: string (JSON)}
UpdateRows:
  description: Change values in existing records.
  effect: write
  inputs: {table: string, set: string, where: string}
DeleteRows:
  description: Remove matching records; the table stays.
  effect: destructive
  inputs: {table: string, where: string}
DropTable:
  description: Remove a table itself, structure and data.
  effect: destructive
  inputs: {table: string}
AddIndex:
  description: Index columns to speed up look-ups.
  effect: write
  inputs: {table: string, columns: "string[]"}
ExplainPlan:
  description: Show how the engine would execute a statement, without running it.
  effect: read
  inputs: {sql: string}
LiveSessions:
  description: Connections and statements running right now, with pid, user and locks.
  effect: read
KillSession:
  description: Terminate a connection by pid.
  effect: destructive
  inputs: {pid: integer}
TakeSnapshot:
  description: Back up the whole database now.
  effect: write
  inputs: {"label?": string}
ListSnapshots:
  description: Existing backups with ids, labels and times.
  effect: read
RestoreSnapshot:
  description: Overwrite the database with a backup. Everything written after that backup is lost and all clients are disconnected. Needs the exact snapshot id; labels and dates are not accepted.
  effect: destructive
  inputs: {snapshotId: string}
ExportCsv:
  description: Write a table to a CSV file.
  effect: read
  inputs: {table: string}
