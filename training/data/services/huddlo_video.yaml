StartHuddleNow:
  description: Open an instant video call and get its link.
  effect: write
  inputs: {"topic?": string}
ScheduleHuddle:
  description: Set up a video call for later.
  effect: write
  inputs: {topic: string, start: datetime}
FindHuddles:
  description: Search past, running and upcoming calls. Gives ids and join links.
  effect: read
  inputs: {"topic?": string, "day?": date}
ChangeHuddleSettings:
  description: Set the passcode, waiting room or automatic recording of a call.
  effect: write
  inputs: {huddleId: string, "passcode?": string, "lobby?": boolean, "autoRecord?": boolean}
CallOffHuddle:
  description: Cancel a call that has not begun.
  effect: destructive
  inputs: {huddleId: string}
EndHuddle:
  description: Hang up a running call for everyone.
  effect: write
  inputs: {huddleId: string}
ListAttendees:
  description: Who is or was in a call, with ids and join times.
  effect: read
  inputs: {huddleId: string}
MuteAttendee:
  description: Switch off one person's microphone.
  effect: write
  inputs: {attendeeId: string}
EjectAttendee:
  description: Remove one person from a running call.
  effect: write
  inputs: {attendeeId: string}
MakeCohost:
  description: Give an attendee host controls.
  effect: write
  inputs: {attendeeId: string}
ListReplays:
  description: The recordings made of a call.
  effect: read
  inputs: {huddleId: string}
GetReplayTranscript:
  description: Word-for-word text of a recording.
  effect: read
  inputs: {replayId: string}
GetReplayDigest:
  description: Short summary and action items of a recording.
  effect: read
  inputs: {replayId: string}
ShareReplay:
  description: Let someone watch a recording.
  effect: write
  inputs: {replayId: string, email: string}
DeleteReplay:
  description: Erase a recording.
  effect: destructive
  inputs: {replayId: string}
LaunchPoll:
  description: Put a question to the vote in a call.
  effect: write
  inputs: {huddleId: string, question: string, options: "string[]"}
GetPollResults:
  description: Vote counts of a call's polls.
  effect: read
  inputs: {huddleId: string}
