MetricRead:
  description: Gives the current value of a metric or status.
  effect: read
  inputs: {"name?": string}
ModeOn:
  description: Turns a mode on.
  effect: write
  inputs: {mode: string}
ModeOff:
  description: Turns a mode off.
  effect: write
  inputs: {mode: string}
PreferenceSet:
  description: Sets a preference.
  effect: write
  inputs: {name: string, value: string}
SessionBegin:
  description: Starts a session of any kind.
  effect: write
  inputs: {kind: string}
SessionPause:
  description: Pauses the active session.
  effect: write
SessionResume:
  description: Resumes the paused session.
  effect: write
SessionDiscard:
  description: Cancels a session without saving.
  effect: destructive
Forward:
  description: Goes to the following element.
  effect: write
AlarmCreate:
  description: Creates a wake-up alarm.
  effect: write
  inputs: {time: string}
TimerStart:
  description: Starts a countdown timer.
  effect: write
  inputs: {duration: string}
WaterLog:
  description: Logs water drunk.
  effect: write
  inputs: {amount: string}
LapMark:
  description: Marks a lap.
  effect: write
PhonePing:
  description: Makes the paired phone ring.
  effect: write
FaceChange:
  description: Changes the watch face.
  effect: write
  inputs: {face: string}
MessageReply:
  description: Replies to the latest message.
  effect: write
  inputs: {text: string}
