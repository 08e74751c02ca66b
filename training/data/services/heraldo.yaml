circles_list:
  description: All mailing circles (subscriber lists) with their sizes.
  effect: read
  outputs: {circles: [{circle_id: string, name: string, size: integer}]}
circles_create:
  description: Make an empty mailing circle.
  effect: write
  inputs: {name: string}
  outputs: {circle_id: string}
readers_search:
  description: Find subscribers by name or address.
  effect: read
  inputs: {q: string}
  outputs: {readers: [{reader_id: string, email: string, status: string}]}
readers_add:
  description: Sign an address up to a circle.
  effect: write
  inputs: {circle_id: string, email: string}
  outputs: {reader_id: string}
readers_tag:
  description: Put a label on a subscriber.
  effect: write
  inputs: {reader_id: string, label: string}
readers_optout:
  description: Stop all mail to a subscriber. The profile and history stay.
  effect: write
  inputs: {reader_id: string}
readers_purge:
  description: Wipe a subscriber and their history. Cannot be undone.
  effect: destructive
  inputs: {reader_id: string}
issues_search:
  description: Find newsletter issues by subject, date or state.
  effect: read
  inputs: {"q?": string, "state?": draft|scheduled|sent}
  outputs: {issues: [{issue_id: string, subject: string, state: string}]}
issues_draft:
  description: Write a new issue for a circle without sending it.
  effect: write
  inputs: {circle_id: string, subject: string, body: string}
  outputs: {issue_id: string}
issues_proof:
  description: Mail a test copy of an issue to one address.
  effect: write
  inputs: {issue_id: string, "to?": string}
issues_send:
  description: Send an issue to its whole circle now.
  effect: write
  inputs: {issue_id: string}
issues_schedule:
  description: Set or change the time at which an issue goes out.
  effect: write
  inputs: {issue_id: string, at: datetime}
issues_unschedule:
  description: Turn a scheduled issue back into a draft.
  effect: write
  inputs: {issue_id: string}
issues_stats:
  description: Opens, bounces and opt-outs of a sent issue.
  effect: read
  inputs: {issue_id: string}
  outputs: {opens: integer, bounces: integer, optouts: integer}
links_list:
  description: The links in an issue with click counts.
  effect: read
  inputs: {issue_id: string}
  outputs: {links: [{link_id: string, label: string, clicks: integer}]}
links_clickers:
  description: Who clicked one link.
  effect: read
  inputs: {link_id: string}
  outputs: {emails: "string[]"}
links_redirect:
  description: Point a link at another page, even after sending.
  effect: write
  inputs: {link_id: string, url: string}
