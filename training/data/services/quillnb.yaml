nb_find:
  description: Search analysis notebooks.
  effect: read
  inputs: {q: string}
  outputs: {notebooks: [{nb: string, title: string, kernel: string}]}
cell_ls:
  description: Cells of a notebook.
  effect: read
  inputs: {nb: string}
  outputs: {cells: [{cell: string, summary: string}]}
cell_run:
  description: Execute one cell.
  effect: write
  inputs: {cell: string}
cell_edit:
  description: Change a cell's source.
  effect: write
  inputs: {cell: string, source: string}
cell_rm:
  description: Delete a cell.
  effect: destructive
  inputs: {cell: string}
nb_runall:
  description: Execute all cells from top to bottom.
  effect: write
  inputs: {nb: string}
nb_clearout:
  description: Strip outputs, keep the code.
  effect: write
  inputs: {nb: string}
nb_export:
  description: Render a notebook as a document.
  effect: read
  inputs: {nb: string, format: pdf|html|slides}
nb_sched:
  description: Run a notebook on a recurring schedule.
  effect: write
  inputs: {nb: string, cron: string}
nb_fork:
  description: Make an independent copy.
  effect: write
  inputs: {nb: string}
  outputs: {nb: string}
nb_share:
  description: Grant a colleague access.
  effect: write
  inputs: {nb: string, user: string, "role?": view|edit}
usr_find:
  description: Look up colleagues.
  effect: read
  inputs: {name: string}
  outputs: {users: [{user: string, name: string}]}
krn_int:
  description: Interrupt the running computation. Variables survive.
  effect: write
  inputs: {kernel: string}
krn_restart:
  description: Restart the kernel, losing all variables.
  effect: destructive
  inputs: {kernel: string}
krn_vars:
  description: Variables in memory with types and sizes.
  effect: read
  inputs: {kernel: string}
pkg_add:
  description: Install a library in a kernel's environment.
  effect: write
  inputs: {kernel: string, package: string}
