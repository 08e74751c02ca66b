plr_find:
  description: Look up player accounts by handle or email.
  effect: read
  inputs: {q: string}
  outputs: {players: [{pid: string, handle: string}]}
plr_chatlog:
  description: Recent chat lines written by a player.
  effect: read
  inputs: {pid: string}
  outputs: {lines: [{at: datetime, text: string}]}
plr_kick:
  description: Disconnect a player. They can log straight back in.
  effect: write
  inputs: {pid: string}
plr_mute:
  description: Block text and voice chat for a time. The player can still play.
  effect: write
  inputs: {pid: string, hours: integer}
plr_ban:
  description: Bar an account from the game, for some days or permanently.
  effect: destructive
  inputs: {pid: string, "days?": integer}
plr_unban:
  description: Lift a ban.
  effect: write
  inputs: {pid: string}
plr_rename:
  description: Force a new handle.
  effect: write
  inputs: {pid: string, handle: string}
inv_ls:
  description: Items a player owns.
  effect: read
  inputs: {pid: string}
  outputs: {items: [{inst_id: string, name: string, qty: integer}]}
inv_grant:
  description: Give a player an item or currency by its name.
  effect: write
  inputs: {pid: string, item: string, "qty?": integer}
inv_rm:
  description: Confiscate one item instance.
  effect: destructive
  inputs: {inst_id: string}
srv_ls:
  description: Game servers with region, population and health.
  effect: read
  outputs: {servers: [{sid: string, name: string, region: string, online: integer}]}
srv_restart:
  description: Reboot a server. Drops everyone on it.
  effect: destructive
  inputs: {sid: string}
srv_bcast:
  description: Show a banner to everyone on a server.
  effect: write
  inputs: {sid: string, text: string}
mtch_ls:
  description: Running and recent matches on a server.
  effect: read
  inputs: {sid: string}
  outputs: {matches: [{mid: string, map: string, mode: string, started: datetime}]}
mtch_replay:
  description: Get the recording of a match.
  effect: read
  inputs: {mid: string}
  outputs: {url: string}
mtch_void:
  description: Annul a match and undo its rating changes.
  effect: destructive
  inputs: {mid: string}
