lsext:
  description: Show desk phone extensions and whether their handsets are online.
  effect: read
  inputs:
    prefix?: string (leading digits)
  outputs: {exts: [{ext: string, mac: string, online: boolean, forwarded_to: string}]}

mkext:
  description: Provision a phone extension.
  effect: write
  inputs:
    ext: string
    mac?: string (handset MAC address)
    dialing?: internal|national|international = national
  outputs: {ext: string, sip_user: string}

rmext:
  description: Delete a phone extension and its voicemail box for good.
  effect: destructive
  inputs:
    ext: string
  outputs: {ext: string, voicemails_lost: integer}

setfwd:
  description: Set call forwarding on an extension.
  effect: write
  inputs:
    ext: string
    when: always|busy|unanswered|never
    dest?: string (extension or outside number)
    ring_secs?: integer 5..120 = 20
  outputs: {ext: string, forwarded_to: string}

cdr:
  description: Call detail records from the office switchboard.
  effect: read
  inputs:
    start: datetime
    end: datetime
    ext?: string
    dir?: in|out|internal
  outputs: {calls: [{call_id: string, src: string, dst: string, at: datetime, secs: integer, rec_id: string}]}

getrec:
  description: Get a playback link for a recorded phone call.
  effect: read
  inputs:
    rec_id: string
    fmt?: mp3|wav = mp3
  outputs: {url: string, secs: integer, expires: datetime}

purgerec:
  description: Permanently wipe phone call recordings past a given age.
  effect: destructive
  inputs:
    older_than_days: integer 30..
    ext?: string
  outputs: {wiped: integer, freed_mib: integer}

lsvoicemail:
  description: Show the voicemail left on an extension.
  effect: read
  inputs:
    ext: string
    unheard?: boolean = true
  outputs: {voicemails: [{src: string, at: datetime, secs: integer, transcript: string}]}

qstat:
  description: Live callers waiting and hold times in the phone queues.
  effect: read
  outputs: {queues: [{queue: string, waiting: integer, longest_hold_secs: integer, exts_free: integer}]}

qmember:
  description: Sign an extension in to or out of a phone queue.
  effect: write
  inputs:
    queue: string
    ext: string
    action: join|pause|leave
  outputs: {queue: string, members: integer}

lsdid:
  description: Show the company's direct-dial numbers and where each rings.
  effect: read
  inputs:
    unrouted?: boolean = false
  outputs: {dids: [{did: string, target: string, after_hours: string}]}

routedid:
  description: Point a direct-dial number at an extension or phone queue.
  effect: write
  inputs:
    did: string (E.164)
    target: string
    after_hours?: ring|voicemail|closed_greeting
  outputs: {did: string, target: string}

setivr:
  description: Assign a keypad digit in the switchboard's voice menu.
  effect: write
  inputs:
    digit: integer 0..9
    target: string (extension or queue)
    prompt: string (words read to callers)
  outputs: {digit: integer, menu_version: integer}

barcaller:
  description: Bar an outside number from ringing the office.
  effect: write
  inputs:
    number: string
    days?: integer 1..365 = 90
  outputs: {number: string, barred_until: date}
