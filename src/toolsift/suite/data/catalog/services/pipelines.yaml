listPipelines:
  description: Lists CI pipelines.
  effect: read
  inputs:
    repo?: string
  outputs: {pipelines: [{pipelineSlug: string, repo: string, lastResult: string}]}

triggerBuild:
  description: Queues a CI build of a branch.
  effect: write
  inputs:
    pipelineSlug: string
    branch: string
    cleanCheckout?: boolean = false
  outputs: {buildId: string, queuePosition: integer}

listBuilds:
  description: Recent builds of a pipeline.
  effect: read
  inputs:
    pipelineSlug: string
    branch?: string
    result?: queued|running|passed|failed|aborted
  outputs: {builds: [{buildId: string, commitSha: string, result: string, startedAt: datetime}]}

getBuild:
  description: Returns one build with its jobs and artifacts.
  effect: read
  inputs:
    buildId: string
  outputs: {result: string, durationSec: integer, jobs: [{jobId: string, name: string, result: string}], artifacts: [{artifactId: string, name: string, sizeBytes: integer}]}

abortBuild:
  description: Stops a queued or running build, which can be triggered again.
  effect: write
  inputs:
    buildId: string
  outputs: {buildId: string, jobsStopped: integer}

retryJob:
  description: Runs a failed CI job again on the same commit.
  effect: write
  inputs:
    jobId: string
    debugLogging?: boolean = false
  outputs: {jobId: string, attempt: integer}

getJobLog:
  description: Console output of a CI job.
  effect: read
  inputs:
    jobId: string
    tailLines?: integer 1..5000 = 200
  outputs: {log: string, exitCode: integer, truncated: boolean}

getTestReport:
  description: Automated test results and code coverage for a build.
  effect: read
  inputs:
    buildId: string
  outputs: {passed: integer, skipped: integer, coveragePct: number, failures: [{testName: string, message: string, flaky: boolean}]}

quarantineTest:
  description: Keeps a flaky automated test from failing builds.
  effect: write
  inputs:
    pipelineSlug: string
    testName: string
    days?: integer 1..30 = 7
  outputs: {quarantineId: string, expiresOn: date}

approveGate:
  description: Lets a build past its manual gate into an environment.
  effect: write
  inputs:
    buildId: string
    environment: staging|canary|production
    comment?: string
  outputs: {jobId: string, approvedAt: datetime}

scheduleBuild:
  description: Sets up a recurring build.
  effect: write
  inputs:
    pipelineSlug: string
    branch: string
    cron: string (five fields, UTC)
  outputs: {scheduleId: string, nextBuildAt: datetime}

setVariable:
  description: Sets an environment variable for a pipeline's jobs.
  effect: write
  inputs:
    pipelineSlug: string
    name: string
    value: string
    masked?: boolean = true
  outputs: {name: string, updatedAt: datetime}

lintConfig:
  description: Checks a pipeline definition for errors without running it.
  effect: read
  inputs:
    yaml: string
  outputs: {valid: boolean, errors: [{line: integer, message: string}]}

listRunners:
  description: CI runners and the jobs they are working on.
  effect: read
  inputs:
    platform?: linux|windows|macos
  outputs: {runners: [{runnerId: string, platform: string, online: boolean, jobId: string}]}

eraseArtifacts:
  description: Erases a build's stored artifacts for good.
  effect: destructive
  inputs:
    buildId: string
  outputs: {erased: integer, freedBytes: integer}

getMinutesUsage:
  description: Build minutes used so far this month.
  effect: read
  outputs: {usedMinutes: integer, includedMinutes: integer, pipelines: [{pipelineSlug: string, minutes: integer}]}
