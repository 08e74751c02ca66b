list_mailing_lists:
  description: List the opt-in marketing mailing lists and their sizes.
  effect: read
  inputs: {}
  outputs: {lists: [{list_uid: string, name: string, subscribers: integer, double_opt_in: boolean}]}

create_mailing_list:
  description: Start an empty mailing list that the public can subscribe to.
  effect: write
  inputs:
    name: string
    sender_address: string
    double_opt_in?: boolean = true
  outputs: {list_uid: string, signup_url: string}

delete_mailing_list:
  description: Permanently delete a marketing mailing list with its consent records.
  effect: destructive
  inputs:
    list_uid: string
  outputs: {list_uid: string, subscriptions_removed: integer}

get_subscriber:
  description: Show which newsletters an email address has opted in to, and when.
  effect: read
  inputs:
    email: string
  outputs: {subscriber_uid: string, subscriptions: [{list_uid: string, status: string, consented_at: datetime}]}

add_subscriber:
  description: Subscribe an address to a marketing mailing list, recording how consent was given.
  effect: write
  inputs:
    list_uid: string
    email: string
    consent: web_form|checkout|event|paper
  outputs: {subscriber_uid: string, status: string}

unsubscribe:
  description: Take a subscriber off one newsletter list, which they may rejoin later.
  effect: write
  inputs:
    list_uid: string
    subscriber_uid: string
  outputs: {status: string, unsubscribed_at: datetime}

erase_subscriber:
  description: Erase a newsletter subscriber's opt-ins and open and click history for good.
  effect: destructive
  inputs:
    subscriber_uid: string
  outputs: {erased_at: datetime, lists_affected: integer}

define_segment:
  description: Save the part of a mailing list that behaved in a certain way as a segment.
  effect: write
  inputs:
    list_uid: string
    name: string
    behaviour: opened|clicked|joined|inactive
    within_days: integer 1..365
  outputs: {segment_uid: string, subscribers: integer}

search_mailings:
  description: Search newsletters and other bulk mailings by subject line.
  effect: read
  inputs:
    subject?: string
    status?: draft|scheduled|sent
  outputs: {mailings: [{mailing_uid: string, subject: string, status: string, list_uid: string, send_at: datetime}]}

draft_mailing:
  description: Draft a bulk marketing email for the subscribers of a list, without sending it.
  effect: write
  inputs:
    list_uid: string
    subject: string
    html: string
    segment_uid?: string
  outputs: {mailing_uid: string, recipients: integer}

edit_mailing:
  description: Change the wording of a bulk mailing that has not gone out yet.
  effect: write
  inputs:
    mailing_uid: string
    subject?: string
    preheader?: string
    html?: string
  outputs: {mailing_uid: string, edited_at: datetime}

preview_mailing:
  description: Show how a bulk mailing will look in an inbox, with its spam score.
  effect: read
  inputs:
    mailing_uid: string
    view?: desktop|mobile|plain_text = desktop
  outputs: {preview_url: string, spam_score: number, size_kb: integer}

send_mailing:
  description: Send a drafted marketing mailing to all of its subscribers, now or at a set time.
  effect: write
  inputs:
    mailing_uid: string
    send_at?: datetime
    max_per_hour?: integer
  outputs: {status: string, recipients: integer, send_at: datetime}

unschedule_mailing:
  description: Turn a scheduled bulk mailing back into a draft.
  effect: write
  inputs:
    mailing_uid: string
  outputs: {mailing_uid: string, status: string}

delete_mailing:
  description: Permanently remove a bulk mailing, its web copy and its statistics.
  effect: destructive
  inputs:
    mailing_uid: string
  outputs: {mailing_uid: string, deleted_at: datetime}

split_test_subject:
  description: Try a second subject line on a sample of a mailing's recipients so that the rest get the winner.
  effect: write
  inputs:
    mailing_uid: string
    other_subject: string
    sample_percent?: integer 5..50 = 20
  outputs: {test_uid: string, sample_size: integer}

get_mailing_report:
  description: Get the delivery, open, click and opt-out counts of a sent mailing.
  effect: read
  inputs:
    mailing_uid: string
  outputs: {delivered: integer, opens: integer, opt_outs: integer, spam_complaints: integer, links: [{url: string, clicks: integer}]}

list_bounces:
  description: List the subscribers whom a bulk mailing failed to reach.
  effect: read
  inputs:
    mailing_uid: string
    kind?: hard|soft
  outputs: {bounces: [{subscriber_uid: string, kind: string, smtp_code: integer}]}

list_drip_series:
  description: List the automatic email series that new or lapsed subscribers receive.
  effect: read
  inputs:
    list_uid?: string
  outputs: {series: [{series_uid: string, name: string, trigger: string, steps: integer, in_progress: integer}]}

add_drip_step:
  description: Append a drafted mailing to an automatic series, after a wait.
  effect: write
  inputs:
    series_uid: string
    mailing_uid: string
    wait_hours: integer 0..2160
  outputs: {series_uid: string, step: integer}

get_list_growth:
  description: Count a mailing list's sign-ups and departures month by month.
  effect: read
  inputs:
    list_uid: string
    months?: integer 1..36 = 12
  outputs: {months: [{month: string, joined: integer, left: integer, total: integer}]}

check_sender_reputation:
  description: Check how mailbox providers rate a domain used for bulk mail.
  effect: read
  inputs:
    domain: string
  outputs: {rating: string, complaint_rate_bps: integer, blocklists: "string[]"}
