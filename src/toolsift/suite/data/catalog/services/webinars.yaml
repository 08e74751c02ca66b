search_webinars:
  description: Search the public webinars that the company hosts.
  effect: read
  inputs:
    topic?: string
    when?: upcoming|past = upcoming
  outputs: {webinars: [{webinar_code: string, topic: string, airs_at: datetime, registered: integer}]}

webinar_details:
  description: Get a webinar's sign-up page, speakers and remaining places.
  effect: read
  inputs:
    webinar_code: string
  outputs: {topic: string, airs_at: datetime, duration_min: integer, signup_url: string, places_left: integer, speakers: "string[]"}

schedule_webinar:
  description: Schedule a public online broadcast and open its sign-up page.
  effect: write
  inputs:
    topic: string
    airs_at: datetime
    duration_min: integer 15..240
    capacity?: integer 50..5000 = 500
  outputs: {webinar_code: string, signup_url: string}

postpone_webinar:
  description: Move a public webinar to a later time, keeping its registrants.
  effect: write
  inputs:
    webinar_code: string
    airs_at: datetime
    notice?: string (shown on the sign-up page)
  outputs: {airs_at: datetime, registrants_notified: integer}

cancel_webinar:
  description: Cancel a public webinar for good and void every registrant's join link.
  effect: destructive
  inputs:
    webinar_code: string
    notice?: string
  outputs: {cancelled_at: datetime, registrants_notified: integer}

invite_speaker:
  description: Give a speaker a backstage link to present in a public webinar.
  effect: write
  inputs:
    webinar_code: string
    email: string
    role?: presenter|panelist|moderator = presenter
  outputs: {speaker_code: string, backstage_url: string}

list_registrants:
  description: List the sign-ups for one webinar.
  effect: read
  inputs:
    webinar_code: string
    standing?: confirmed|waitlisted|declined
  outputs: {registrants: [{registrant_code: string, display_name: string, standing: string, signed_up_at: datetime}]}

add_registrant:
  description: Sign a member of the public up to watch a webinar.
  effect: write
  inputs:
    webinar_code: string
    display_name: string
    email: string
  outputs: {registrant_code: string, standing: string, join_url: string}

screen_registrant:
  description: As host, admit or decline someone on a webinar's waiting list.
  effect: write
  inputs:
    registrant_code: string
    verdict: admit|decline
  outputs: {standing: string, places_left: integer}

delete_registrant:
  description: Permanently erase a webinar sign-up and its viewing history.
  effect: destructive
  inputs:
    registrant_code: string
  outputs: {registrant_code: string, erased_at: datetime}

set_audience_reminder:
  description: Have all registrants of a webinar sent their join link before it airs.
  effect: write
  inputs:
    webinar_code: string
    hours_before: integer 1..168
  outputs: {goes_out_at: datetime, recipients: integer}

add_live_poll:
  description: Prepare a poll to show on screen during a webinar.
  effect: write
  inputs:
    webinar_code: string
    question: string
    options: string[]
  outputs: {poll_code: string}

poll_results:
  description: Get the audience's votes in a webinar's polls.
  effect: read
  inputs:
    webinar_code: string
    poll_code?: string
  outputs: {polls: [{poll_code: string, question: string, votes: [{option: string, count: integer}]}]}

audience_questions:
  description: List the questions that viewers asked in a webinar, most upvoted first.
  effect: read
  inputs:
    webinar_code: string
    unanswered_only?: boolean = false
  outputs: {questions: [{text: string, registrant_code: string, upvotes: integer, answered: boolean}]}

attendance_report:
  description: Report how many registrants watched a webinar and for how long.
  effect: read
  inputs:
    webinar_code: string
    min_watch_min?: integer
  outputs: {attended: integer, no_shows: integer, peak_viewers: integer, median_watch_min: integer}

replay_stats:
  description: Get the length, availability and view count of a webinar's replay.
  effect: read
  inputs:
    webinar_code: string
  outputs: {length_sec: integer, access: string, views: integer, captions_ready: boolean}

publish_replay:
  description: Offer a finished webinar on demand on its sign-up page.
  effect: write
  inputs:
    webinar_code: string
    access: registrants|after_signup|open
    trim_start_sec?: integer = 0
    available_until?: date
  outputs: {replay_url: string, length_sec: integer}

broadcast_health:
  description: Check the stream quality of a webinar that is on air.
  effect: read
  inputs:
    webinar_code: string
  outputs: {viewers: integer, bitrate_kbps: integer, dropped_frames_percent: number}
