Trench_Search:
  description: Search excavation trenches by nickname, area or supervisor.
  effect: read
  inputs: {q: string}
  outputs: {trenches: [{trenchId: string, name: string}]}
Trench_Open:
  description: Start a new trench.
  effect: write
  inputs: {name: string, "size?": string}
  outputs: {trenchId: string}
Trench_Backfill:
  description: Close a trench for good and order it refilled.
  effect: destructive
  inputs: {trenchId: string}
Trench_Matrix:
  description: Draw the stratigraphic sequence diagram of a trench.
  effect: read
  inputs: {trenchId: string}
Context_List:
  description: List the layers, cuts and fills recorded in a trench.
  effect: read
  inputs: {trenchId: string}
  outputs: {contexts: [{contextId: string, summary: string}]}
Context_Get:
  description: Read a context sheet with soil, depth and interpretation.
  effect: read
  inputs: {contextId: string}
  outputs: {soil: string, depthCm: number, trenchId: string}
Context_Create:
  description: Record a newly exposed layer or feature.
  effect: write
  inputs: {trenchId: string, summary: string}
  outputs: {contextId: string}
Context_AttachPhoto:
  description: Add a photograph to a context.
  effect: write
  inputs: {contextId: string, file: string}
Find_List:
  description: List the artefacts from a context.
  effect: read
  inputs: {contextId: string}
  outputs: {finds: [{findId: string, object: string}]}
Find_Get:
  description: Material, storage box and source context of an artefact.
  effect: read
  inputs: {findId: string}
  outputs: {material: string, box: string, contextId: string}
Find_Register:
  description: Record a new artefact from a context.
  effect: write
  inputs: {contextId: string, object: string}
  outputs: {findId: string}
Find_Reclassify:
  description: Correct what an artefact is or its period.
  effect: write
  inputs: {findId: string, object: string}
Find_Conserve:
  description: Send an artefact to the conservator.
  effect: write
  inputs: {findId: string}
Find_Delete:
  description: Erase an artefact record made in error.
  effect: destructive
  inputs: {findId: string}
Dating_Order:
  description: Order radiocarbon dating for an artefact.
  effect: write
  inputs: {findId: string}
  outputs: {labRef: string}
Dating_Result:
  description: Read the outcome of a dating order.
  effect: read
  inputs: {labRef: string}
  outputs: {range: string, findId: string}
