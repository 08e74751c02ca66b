recipe-search:
  description: Find build pipelines (recipes) by name.
  effect: read
  inputs: {q: string}
  outputs: {recipes: [{recipe: string (id), name: string}]}
recipe-fire:
  description: Start a new run of a pipeline.
  effect: write
  inputs: {recipe: string (id), "branch?": string}
  outputs: {firing: string (id)}
recipe-pause:
  description: Stop a pipeline from being triggered. Runs in progress continue.
  effect: write
  inputs: {recipe: string (id)}
recipe-resume:
  description: Re-enable a paused pipeline.
  effect: write
  inputs: {recipe: string (id)}
recipe-set-variable:
  description: Set an environment variable for a pipeline.
  effect: write
  inputs: {recipe: string (id), name: string, value: string}
recipe-cache-purge:
  description: Discard cached dependencies.
  effect: destructive
  inputs: {recipe: string (id)}
firing-list:
  description: Runs (firings) of a pipeline with their results, newest first.
  effect: read
  inputs: {recipe: string (id)}
  outputs: {firings: [{firing: string (id), branch: string, status: string, at: datetime}]}
firing-abort:
  description: Stop a run in progress.
  effect: write
  inputs: {firing: string (id)}
firing-release-gate:
  description: Give the manual approval that a run waits for before it deploys.
  effect: write
  inputs: {firing: string (id)}
firing-test-report:
  description: Passed and failed tests and coverage of a run.
  effect: read
  inputs: {firing: string (id)}
  outputs: {failed: "string[]", passed: integer, coverage: number}
firing-artifacts:
  description: Download links for the files that a run produced.
  effect: read
  inputs: {firing: string (id)}
  outputs: {files: [{name: string, url: string}]}
job-list:
  description: Jobs within a run.
  effect: read
  inputs: {firing: string (id)}
  outputs: {jobs: [{job: string (id), name: string, status: string}]}
job-log:
  description: Console output of a job.
  effect: read
  inputs: {job: string (id)}
  outputs: {text: string}
job-retry:
  description: Repeat a single job.
  effect: write
  inputs: {job: string (id)}
runner-list:
  description: Build machines and their load.
  effect: read
  outputs: {runners: [{runner: string (id), label: string, busy: boolean}]}
runner-drain:
  description: Let a build machine finish its work and take no more. It stays registered.
  effect: write
  inputs: {runner: string (id)}
runner-remove:
  description: Unregister a build machine for good.
  effect: destructive
  inputs: {runner: string (id)}
