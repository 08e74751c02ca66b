getNamespaces:
  description: List container cluster namespaces with their quota use.
  effect: read
  outputs: {items: [{ns: string, pods: integer, cpuUsedMillis: integer, cpuQuotaMillis: integer, memoryUsedMi: integer, memoryQuotaMi: integer}]}

getDeployments:
  description: List container deployments in a namespace.
  effect: read
  inputs:
    ns: string
    selector?: string (label=value)
  outputs: {items: [{deployment: string, image: string, replicas: integer, ready: integer, revision: integer}]}

getPods:
  description: List pods in a namespace.
  effect: read
  inputs:
    ns: string
    deployment?: string
    phase?: Pending|Running|Succeeded|Failed
  outputs: {items: [{pod: string, phase: string, restarts: integer, node: string}]}

describePod:
  description: Show a pod's containers, resource use and recent events.
  effect: read
  inputs:
    ns: string
    pod: string
  outputs: {node: string, containers: [{container: string, image: string, cpuMillis: integer, memoryMi: integer, lastExitReason: string}], events: [{reason: string, message: string, at: datetime}]}

podLogs:
  description: Tail the output of a pod's container.
  effect: read
  inputs:
    ns: string
    pod: string
    container?: string
    previous?: boolean (before the last crash)
  outputs: {lines: "string[]", truncated: boolean}

deletePod:
  description: Kill a pod and lose its scratch data.
  effect: destructive
  inputs:
    ns: string
    pod: string
    graceSeconds?: integer = 30
  outputs: {pod: string, replacementPod: string}

rolloutRestart:
  description: Restart a container deployment by replacing its pods one at a time.
  effect: write
  inputs:
    ns: string
    deployment: string
  outputs: {deployment: string, revision: integer}

rolloutStatus:
  description: Show the progress of a deployment's rollout and its earlier revisions.
  effect: read
  inputs:
    ns: string
    deployment: string
  outputs: {complete: boolean, updatedPods: integer, history: [{revision: integer, image: string, at: datetime}]}

rolloutUndo:
  description: Roll a container deployment back to an earlier revision.
  effect: write
  inputs:
    ns: string
    deployment: string
    toRevision?: integer
  outputs: {revision: integer, image: string}

setImage:
  description: Roll out a new container image to a deployment.
  effect: write
  inputs:
    ns: string
    deployment: string
    image: string (name and tag)
  outputs: {revision: integer, previousImage: string}

scaleDeployment:
  description: Set how many pods a deployment runs; zero stops it.
  effect: write
  inputs:
    ns: string
    deployment: string
    replicas: integer 0..200
  outputs: {replicas: integer, previousReplicas: integer}

setPodLimits:
  description: Change the CPU or memory limit of a deployment's containers.
  effect: write
  inputs:
    ns: string
    deployment: string
    cpuMillis?: integer (1000 is one core)
    memoryMi?: integer
  outputs: {cpuMillis: integer, memoryMi: integer, revision: integer}

autoscale:
  description: Let a deployment's pod count follow CPU load.
  effect: write
  inputs:
    ns: string
    deployment: string
    minPods: integer
    maxPods: integer
    targetCpuPercent?: integer = 70
  outputs: {autoscaler: string, currentPods: integer}

deleteDeployment:
  description: Delete a container deployment, its pods and its revision history.
  effect: destructive
  inputs:
    ns: string
    deployment: string
  outputs: {deployment: string, podsDeleted: integer}

getVolumeClaims:
  description: List the persistent volume claims that pods mount.
  effect: read
  inputs:
    ns: string
  outputs: {items: [{pvc: string, capacityGi: integer, usedGi: number, pod: string}]}

expandVolumeClaim:
  description: Request more capacity for a pod's persistent volume claim.
  effect: write
  inputs:
    ns: string
    pvc: string
    capacityGi: integer
  outputs: {pvc: string, capacityGi: integer, needsPodRestart: boolean}

getCronJobs:
  description: List scheduled container jobs and how they last ended.
  effect: read
  inputs:
    ns: string
  outputs: {items: [{cronJob: string, schedule: string, suspended: boolean, lastResult: string, lastPod: string}]}

suspendCronJob:
  description: Suspend or unsuspend a scheduled container job.
  effect: write
  inputs:
    ns: string
    cronJob: string
    suspended?: boolean = true
  outputs: {cronJob: string, suspended: boolean}
