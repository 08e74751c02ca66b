jls:
  description: Search compute cluster jobs by name, owner or state.
  effect: read
  inputs: {"q?": string}
  outputs: {jobs: [{jid: string, name: string, state: string, node: string}]}
jsub:
  description: Submit a batch script.
  effect: write
  inputs: {script: string, "queue?": string}
  outputs: {jid: string}
jkill:
  description: Cancel a job for good.
  effect: destructive
  inputs: {jid: string}
jhold:
  description: Keep a waiting job from starting.
  effect: write
  inputs: {jid: string}
jrel:
  description: Release a held job.
  effect: write
  inputs: {jid: string}
jext:
  description: Extend a job's time limit.
  effect: write
  inputs: {jid: string, hours: number}
jtop:
  description: Raise a waiting job's priority.
  effect: write
  inputs: {jid: string}
jmv:
  description: Move a waiting job to another queue.
  effect: write
  inputs: {jid: string, queue: string}
jlog:
  description: Printed output and errors of a job.
  effect: read
  inputs: {jid: string}
jeta:
  description: Expected start time and reason for waiting.
  effect: read
  inputs: {jid: string}
qls:
  description: Queues with hardware and load.
  effect: read
  outputs: {queues: [{queue: string, hardware: string, waiting: integer}]}
acctfind:
  description: Find a group's billing account.
  effect: read
  inputs: {q: string}
  outputs: {accounts: [{acct: string, group: string}]}
acctbal:
  description: Core hours used and left.
  effect: read
  inputs: {acct: string}
acctgrant:
  description: Add core hours to an account.
  effect: write
  inputs: {acct: string, hours: integer}
noff:
  description: Take a compute node out of service.
  effect: write
  inputs: {node: string}
non:
  description: Return a node to service.
  effect: write
  inputs: {node: string}
