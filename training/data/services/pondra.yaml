db_ls:
  description: List hosted databases.
  effect: read
db_new:
  description: Provision empty database.
  effect: write
  inputs: {name: string}
db_rsz:
  description: Change CPU and memory of a database.
  effect: write
  inputs: {db_id: string, size: s|m|l|xl}
db_rm:
  description: Destroy a database.
  effect: destructive
  inputs: {db_id: string}
tbl_ls:
  description: Tables in a database, with sizes.
  effect: read
  inputs: {db_id: string}
tbl_desc:
  description: Columns, types and keys of a table.
  effect: read
  inputs: {tbl_id: string}
tbl_idx:
  description: Add an index.
  effect: write
  inputs: {tbl_id: string, cols: "string[]"}
tbl_trunc:
  description: Remove all rows, keep the table.
  effect: destructive
  inputs: {tbl_id: string}
sql_ro:
  description: Run read-only SQL.
  effect: read
  inputs: {db_id: string, sql: string}
sql_rw:
  description: Run SQL that inserts or updates rows.
  effect: write
  inputs: {db_id: string, sql: string}
sql_plan:
  description: Execution plan only. Query is not run.
  effect: read
  inputs: {db_id: string, sql: string}
snap_ls:
  description: List a database's backups.
  effect: read
  inputs: {db_id: string}
snap_mk:
  description: Back up now.
  effect: write
  inputs: {db_id: string}
snap_rst:
  description: Overwrite a database with one of its backups.
  effect: destructive
  inputs: {snap_id: string}
conn_ls:
  description: Open sessions on a database and what they are running.
  effect: read
  inputs: {db_id: string}
conn_kill:
  description: Terminate one session.
  effect: destructive
  inputs: {conn_id: string}
