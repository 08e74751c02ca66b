db-find:
  description: Find database instances by application.
  effect: read
  inputs: {q: string}
  outputs: {databases: [{db: string, name: string}]}
sessions:
  description: Current connections, what they run and whom they block.
  effect: read
  inputs: {db: string}
  outputs: {sessions: [{sid: string, user: string, sql: string, blocking: boolean}]}
terminate-session:
  description: Disconnect a session and roll back its work.
  effect: destructive
  inputs: {sid: string}
slow-queries:
  description: Statements that took the most time historically.
  effect: read
  inputs: {db: string}
  outputs: {queries: [{qid: string, sql: string, ms: number}]}
explain-plan:
  description: Show how the engine executes a statement.
  effect: read
  inputs: {qid: string}
tables:
  description: Tables with their sizes.
  effect: read
  inputs: {db: string}
  outputs: {tables: [{tid: string, name: string, gb: number}]}
add-index:
  description: Index a column to speed up look-ups.
  effect: write
  inputs: {tid: string, column: string}
vacuum:
  description: Reclaim dead space in a table. No rows are lost.
  effect: write
  inputs: {tid: string}
truncate:
  description: Delete all rows but keep the table.
  effect: destructive
  inputs: {tid: string}
drop-table:
  description: Delete the table itself.
  effect: destructive
  inputs: {tid: string}
mask-column:
  description: Hide a sensitive column's values from ordinary readers.
  effect: write
  inputs: {tid: string, column: string}
backup-now:
  description: Take a full backup.
  effect: write
  inputs: {db: string}
rewind:
  description: Restore a database to a point in time.
  effect: destructive
  inputs: {db: string, to: datetime}
add-replica:
  description: Add a continuously updated read-only copy.
  effect: write
  inputs: {db: string, "region?": string}
replica-lag:
  description: How far replicas are behind.
  effect: read
  inputs: {db: string}
failover:
  description: Promote the standby to primary.
  effect: write
  inputs: {db: string}
