bays:
  description: List the cluster's namespaces (bays).
  effect: read
bay_quota:
  description: CPU and memory allowance of a bay and how much is used.
  effect: read
  inputs: {bay_id: string}
bay_wipe:
  description: Delete a bay and everything in it.
  effect: destructive
  inputs: {bay_id: string}
workloads:
  description: Search containerised services by name.
  effect: read
  inputs: {"name?": string}
workload_scale:
  description: Set replica count.
  effect: write
  inputs: {workload_id: string, replicas: integer}
workload_image:
  description: Roll out a different container image tag.
  effect: write
  inputs: {workload_id: string, tag: string}
workload_undo:
  description: Return to the previous rollout.
  effect: write
  inputs: {workload_id: string}
workload_cycle:
  description: Restart all replicas one by one.
  effect: write
  inputs: {workload_id: string}
workload_env:
  description: Set an environment variable.
  effect: write
  inputs: {workload_id: string, key: string, value: string}
pods:
  description: Replicas (pods) of a workload and their health.
  effect: read
  inputs: {workload_id: string}
pod_logs:
  description: What a pod printed.
  effect: read
  inputs: {pod_id: string}
pod_events:
  description: Scheduler events of a pod, such as why it is pending or was killed.
  effect: read
  inputs: {pod_id: string}
pod_evict:
  description: Kill one pod. A new one replaces it.
  effect: destructive
  inputs: {pod_id: string}
nodes:
  description: List worker machines.
  effect: read
node_fence:
  description: Keep new pods off a node.
  effect: write
  inputs: {node_id: string}
node_unfence:
  description: Let a node take pods again.
  effect: write
  inputs: {node_id: string}
