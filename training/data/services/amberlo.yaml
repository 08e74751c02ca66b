find_trees: {description: Find computers under backup (trees)., effect: read, inputs: {q: string}, outputs: {trees: [{tree_id: string, name: string}]}}
tap_tree: {description: Start protecting a new computer., effect: write, inputs: {hostname: string}, outputs: {tree_id: string}}
drip_now: {description: Take a backup right now., effect: write, inputs: {tree_id: string}}
set_season: {description: Set how often backups run., effect: write, inputs: {tree_id: string, schedule: string}}
winter_tree: {description: Pause scheduled backups., effect: write, inputs: {tree_id: string}}
thaw_tree: {description: Resume paused backups., effect: write, inputs: {tree_id: string}}
fell_tree: {description: Remove a computer and all of its backups., effect: destructive, inputs: {tree_id: string}}
list_beads: {description: List a computer's backups (beads)., effect: read, inputs: {tree_id: string}, outputs: {beads: [{bead_id: string, taken: datetime}]}}
peer_into_bead: {description: List the files inside a backup., effect: read, inputs: {bead_id: string}}
free_fly: {description: Restore one file (fly) from a backup., effect: write, inputs: {bead_id: string, filename: string}}
melt_bead: {description: Restore the whole computer from a backup., effect: destructive, inputs: {bead_id: string}}
fossilize_bead: {description: Keep a backup forever so it never expires., effect: write, inputs: {bead_id: string}}
crush_bead: {description: Delete one backup., effect: destructive, inputs: {bead_id: string}}
assay_bead: {description: Test that a backup is intact., effect: read, inputs: {bead_id: string}}
dry_spells: {description: List failed or missed backups., effect: read}
hoard_weight: {description: Show storage used and remaining., effect: read}
