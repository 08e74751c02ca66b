promptSearch:
  description: Find managed LLM prompts by name.
  effect: read
  inputs: {q: string}
  outputs: {prompts: [{promptId: string, name: string}]}
promptRevisions:
  description: Revision history of a prompt, with authors and which one is live.
  effect: read
  inputs: {promptId: string}
  outputs: {revisions: [{revId: string, number: integer, author: string, live: boolean}]}
promptDraft:
  description: Save new wording as a revision. Users do not get it until it is promoted.
  effect: write
  inputs: {promptId: string, text: string}
  outputs: {revId: string}
promptRetire:
  description: Delete a prompt and all its revisions.
  effect: destructive
  inputs: {promptId: string}
revisionText:
  description: The exact wording of one revision.
  effect: read
  inputs: {revId: string}
  outputs: {text: string}
revisionPromote:
  description: Make a revision the one served in production. Also used to roll back.
  effect: write
  inputs: {revId: string}
threadSearch:
  description: Search logged model conversations (threads) by user, words or time.
  effect: read
  inputs: {q: string}
  outputs: {threads: [{threadId: string, user: string, preview: string}]}
threadInspect:
  description: Every model call and tool call in a thread, with timings.
  effect: read
  inputs: {threadId: string}
  outputs: {calls: [{input: string, output: string, ms: integer}]}
threadRate:
  description: Record a human verdict on a thread.
  effect: write
  inputs: {threadId: string, verdict: good|bad}
threadErase:
  description: Remove a thread from the logs permanently.
  effect: destructive
  inputs: {threadId: string}
examList:
  description: Evaluation sets (exams) in the workspace.
  effect: read
  outputs: {exams: [{examId: string, name: string, cases: integer}]}
examAddCase:
  description: Add a question and its expected answer to an exam.
  effect: write
  inputs: {examId: string, question: string, expected: string}
examSit:
  description: Start evaluating a model on an exam. One such run is called a sitting.
  effect: write
  inputs: {examId: string, "model?": string}
  outputs: {sittingId: string}
examSittings:
  description: Past and running sittings of an exam. Scores are not included.
  effect: read
  inputs: {examId: string}
  outputs: {sittings: [{sittingId: string, model: string, state: string}]}
sittingScores:
  description: Accuracy and failed cases of a sitting.
  effect: read
  inputs: {sittingId: string}
  outputs: {accuracy: number, failed: "string[]"}
sittingCancel:
  description: Stop a running sitting.
  effect: write
  inputs: {sittingId: string}
tokenSpend:
  description: Tokens and cost per model.
  effect: read
  inputs: {"since?": date}
  outputs: {rows: [{model: string, tokens: integer, cost: number}]}
