GetIndexes:
  description: Returns all indexes.
  effect: read
  outputs: {indexes: [{indexUid: string, title: string}]}
PostIndexes:
  description: Creates an empty index.
  effect: write
  inputs: {title: string, "primaryKey?": string}
  outputs: {indexUid: string}
DeleteIndexesUid:
  description: Deletes an index with its documents and settings.
  effect: destructive
  inputs: {indexUid: string}
GetIndexesUidStats:
  description: Returns the document count and size on disk.
  effect: read
  inputs: {indexUid: string}
  outputs: {documents: integer, bytes: integer}
PatchIndexesUidSettings:
  description: Updates typo tolerance, stop words and filterable fields.
  effect: write
  inputs: {indexUid: string, "typoTolerance?": boolean, "stopWords?": "string[]", "filterable?": "string[]"}
PostIndexesUidRebuild:
  description: Rebuilds the index from its stored documents in the background.
  effect: write
  inputs: {indexUid: string}
  outputs: {taskId: string}
PostIndexesUidQuery:
  description: Runs a full-text query and returns ranked hits.
  effect: read
  inputs: {indexUid: string, q: string}
  outputs: {hits: [{docKey: string, title: string, score: number}]}
PostIndexesUidDocuments:
  description: Adds documents.
  effect: write
  inputs: {indexUid: string, documents: string (JSON)}
  outputs: {taskId: string}
GetDocumentsKey:
  description: Returns every stored field of one document.
  effect: read
  inputs: {docKey: string}
  outputs: {fields: string}
PatchDocumentsKey:
  description: Changes some fields of one document.
  effect: write
  inputs: {docKey: string, fields: string}
DeleteDocumentsKey:
  description: Removes one document.
  effect: destructive
  inputs: {docKey: string}
DeleteIndexesUidDocuments:
  description: Removes all documents of an index. Settings and synonyms are kept.
  effect: destructive
  inputs: {indexUid: string}
GetIndexesUidSynonyms:
  description: Returns the synonym groups of an index.
  effect: read
  inputs: {indexUid: string}
  outputs: {groups: [{synonymId: string, words: "string[]"}]}
PostIndexesUidSynonyms:
  description: Adds a group of words that match one another.
  effect: write
  inputs: {indexUid: string, words: "string[]"}
  outputs: {synonymId: string}
DeleteSynonymsId:
  description: Removes a synonym group.
  effect: destructive
  inputs: {synonymId: string}
GetTasks:
  description: Returns background tasks with their progress and errors.
  effect: read
  inputs: {"status?": queued|running|failed|done}
  outputs: {tasks: [{taskId: string, kind: string, indexTitle: string, status: string}]}
PostTasksIdCancel:
  description: Cancels a queued or running task.
  effect: write
  inputs: {taskId: string}
