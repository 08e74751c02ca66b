findCells:
  description: Search robot work cells by name or location. Each cell has one industrial arm.
  effect: read
  inputs: {q: string}
  outputs: {cells: [{cellId: string, name: string, activeProgramId: string}]}
findPrograms:
  description: Search stored motion programs by product or task.
  effect: read
  inputs: {q: string}
  outputs: {programs: [{programId: string, name: string}]}
listWaypoints:
  description: The taught positions of a program, in order.
  effect: read
  inputs: {programId: string}
  outputs: {waypoints: [{waypointId: string, name: string}]}
offsetWaypoint:
  description: Shift a taught position by some millimetres.
  effect: write
  inputs: {waypointId: string, "x?": number, "y?": number, "z?": number}
deleteWaypoint:
  description: Remove a position from its program.
  effect: destructive
  inputs: {waypointId: string}
simulateProgram:
  description: Dry-run a program virtually to find collisions and cycle time. The real arm does not move.
  effect: read
  inputs: {programId: string}
loadProgram:
  description: Change a cell over to another program.
  effect: write
  inputs: {cellId: string, programId: string}
pauseArm:
  description: Hold the arm where it is, mid-cycle.
  effect: write
  inputs: {cellId: string}
resumeArm:
  description: Continue from where the arm was paused.
  effect: write
  inputs: {cellId: string}
homeArm:
  description: Send the arm to its rest position.
  effect: write
  inputs: {cellId: string}
setSpeed:
  description: Set motion speed as a percentage.
  effect: write
  inputs: {cellId: string, percent: integer}
setGripForce:
  description: Set how hard the gripper closes.
  effect: write
  inputs: {cellId: string, newtons: number}
openGripper:
  description: Let go of whatever is held.
  effect: write
  inputs: {cellId: string}
calibrateCamera:
  description: Realign the vision system with the arm.
  effect: write
  inputs: {cellId: string}
getFaults:
  description: Recent errors and protective stops.
  effect: read
  inputs: {cellId: string}
getCycleCount:
  description: Pieces completed per shift.
  effect: read
  inputs: {cellId: string}
