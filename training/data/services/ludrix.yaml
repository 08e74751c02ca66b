FindScenes:
  description: Search the scenes (levels) of the open game project.
  effect: read
  inputs: {q: string}
  outputs: {scenes: [{sceneId: string, name: string}]}
ListNodes:
  description: Objects placed in a scene.
  effect: read
  inputs: {sceneId: string}
  outputs: {nodes: [{nodeId: string, name: string}]}
SearchAssets:
  description: Search project prefabs, materials and sound clips.
  effect: read
  inputs: {q: string}
  outputs: {assets: [{assetId: string, name: string, kind: string}]}
SpawnPrefab:
  description: Place an instance of a prefab in a scene.
  effect: write
  inputs: {sceneId: string, assetId: string, "position?": string}
  outputs: {nodeId: string}
SetTransform:
  description: Move, rotate or scale a node.
  effect: write
  inputs: {nodeId: string, "position?": string, "rotation?": string, "scale?": number}
SetVisible:
  description: Hide or show a node. It stays in the scene.
  effect: write
  inputs: {nodeId: string, visible: boolean}
DestroyNode:
  description: Remove a node and its children permanently.
  effect: destructive
  inputs: {nodeId: string}
AddCollider:
  description: Give a node a collision shape so that things cannot pass through it.
  effect: write
  inputs: {nodeId: string, "shape?": box|sphere|mesh}
AddRigidbody:
  description: Make a node respond to gravity and forces.
  effect: write
  inputs: {nodeId: string, "mass?": number}
AssignMaterial:
  description: Apply a surface material to a node.
  effect: write
  inputs: {nodeId: string, assetId: string}
AttachAudio:
  description: Make a node emit a sound clip.
  effect: write
  inputs: {nodeId: string, assetId: string, "loop?": boolean}
BakeLighting:
  description: Recompute static lightmaps and shadows of a scene.
  effect: write
  inputs: {sceneId: string}
BakeNavmesh:
  description: Recompute the walkable area used for AI pathfinding.
  effect: write
  inputs: {sceneId: string}
ProfileScene:
  description: Measure frame time, draw calls and memory.
  effect: read
  inputs: {sceneId: string}
BuildPlayer:
  description: Package the project as a standalone executable.
  effect: write
  inputs: {platform: windows|mac|android|ios|web}
ReadConsole:
  description: Recent script errors and warnings.
  effect: read
