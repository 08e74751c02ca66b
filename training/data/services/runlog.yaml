searchExperiments:
  description: Find experiments by name or owner. An experiment groups training runs.
  effect: read
  inputs: {"query?": string}
  outputs: {experiments: [{experimentId: string, name: string}]}
createExperiment:
  description: Start a new empty experiment.
  effect: write
  inputs: {name: string}
  outputs: {experimentId: string}
archiveExperiment:
  description: Hide an experiment from the dashboard. Its runs are kept.
  effect: write
  inputs: {experimentId: string}
listRuns:
  description: List the runs of an experiment with state and headline score.
  effect: read
  inputs: {experimentId: string, "orderBy?": string}
  outputs: {runs: [{runId: string, name: string, state: string, score: number}]}
getRunConfig:
  description: Hyperparameters, seed and code commit of one run.
  effect: read
  inputs: {runId: string}
  outputs: {params: string, commit: string}
getMetricHistory:
  description: Values of one metric at each step of a run.
  effect: read
  inputs: {runId: string, metric: string}
  outputs: {points: [{step: integer, value: number}]}
compareRuns:
  description: Show the parameters and final metrics of several runs side by side.
  effect: read
  inputs: {runIds: "string[]"}
  outputs: {table: string}
logMetric:
  description: Record a metric value on a run.
  effect: write
  inputs: {runId: string, metric: string, value: number}
tagRun:
  description: Label a run.
  effect: write
  inputs: {runId: string, tag: string}
stopRun:
  description: End a run in progress. What it logged so far is kept.
  effect: write
  inputs: {runId: string}
deleteRun:
  description: Erase a run with its metrics and files.
  effect: destructive
  inputs: {runId: string}
listArtifacts:
  description: Files saved by a run, such as checkpoints and plots.
  effect: read
  inputs: {runId: string}
  outputs: {artifacts: [{artifactId: string, path: string}]}
downloadArtifact:
  description: Get a download link for one saved file.
  effect: read
  inputs: {artifactId: string}
  outputs: {url: string}
searchModels:
  description: Find models in the registry.
  effect: read
  inputs: {"query?": string}
  outputs: {models: [{modelId: string, name: string}]}
listModelVersions:
  description: Versions of a registered model and their stages.
  effect: read
  inputs: {modelId: string}
  outputs: {versions: [{versionId: string, number: integer, stage: string}]}
registerModelVersion:
  description: Add the result of a run to the registry as a new version of a model.
  effect: write
  inputs: {modelId: string, runId: string}
  outputs: {versionId: string}
setVersionStage:
  description: Move a model version to another stage.
  effect: write
  inputs: {versionId: string, stage: staging|production|retired}
