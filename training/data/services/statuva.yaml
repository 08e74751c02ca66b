GET_bills_search:
  description: Full-text search over bills introduced in the legislature.
  effect: read
  inputs: {q: string}
  outputs: {results: [{bill_id: string, title: string}]}
GET_bills_latest:
  description: Returns bills in descending order of introduction date.
  effect: read
  outputs: {results: [{bill_id: string, title: string, introduced: date}]}
GET_bills_popular:
  description: Returns the bills most frequently consulted by the public.
  effect: read
  outputs: {results: [{bill_id: string, title: string}]}
GET_bills_bill:
  description: Returns the summary and procedural stage of a bill with its sponsor and committee of referral.
  effect: read
  inputs: {bill_id: string}
  outputs: {summary: string, stage: string, sponsor_member_id: string, committee_id: string}
GET_bills_bill_text:
  description: Returns the complete wording of a bill.
  effect: read
  inputs: {bill_id: string}
  outputs: {text: string}
GET_bills_bill_amendments:
  description: Returns the amendments tabled to a bill.
  effect: read
  inputs: {bill_id: string}
  outputs: {results: [{summary: string, member_id: string, status: string}]}
GET_bills_bill_divisions:
  description: Returns the divisions held on a bill with aggregate totals.
  effect: read
  inputs: {bill_id: string}
  outputs: {results: [{division_id: string, date: date, ayes: integer, noes: integer}]}
GET_bills_bill_related:
  description: Returns bills addressing similar subject matter.
  effect: read
  inputs: {bill_id: string}
  outputs: {results: [{bill_id: string, title: string}]}
GET_divisions_division_ballots:
  description: Returns the position recorded for each member in a division.
  effect: read
  inputs: {division_id: string}
  outputs: {results: [{member_id: string, name: string, position: string}]}
GET_acts_search:
  description: Full-text search over enacted statutes.
  effect: read
  inputs: {q: string}
  outputs: {results: [{act_id: string, title: string}]}
GET_acts_act:
  description: Returns the commencement date, validity and originating bill of a statute.
  effect: read
  inputs: {act_id: string}
  outputs: {title: string, commenced: date, in_force: boolean, bill_id: string}
GET_acts_act_sections:
  description: Returns the table of sections of a statute.
  effect: read
  inputs: {act_id: string}
  outputs: {results: [{section_id: string, number: string, heading: string}]}
GET_acts_act_revisions:
  description: Returns the history of modifications to a statute since enactment.
  effect: read
  inputs: {act_id: string}
  outputs: {results: [{date: date, change: string, amending_act_id: string}]}
GET_sections_section:
  description: Returns the consolidated wording of a single section.
  effect: read
  inputs: {section_id: string}
  outputs: {text: string, act_id: string}
GET_sections_section_judgments:
  description: Returns court decisions citing a section.
  effect: read
  inputs: {section_id: string}
  outputs: {results: [{case: string, court: string, date: date}]}
GET_members_search:
  description: Searches legislators by name or constituency.
  effect: read
  inputs: {q: string}
  outputs: {results: [{member_id: string, name: string}]}
GET_members_member:
  description: Returns the party affiliation, term and office contact of a legislator.
  effect: read
  inputs: {member_id: string}
  outputs: {name: string, party: string, since: date, email: string, phone: string}
GET_members_member_bills:
  description: Returns the bills sponsored by a legislator.
  effect: read
  inputs: {member_id: string}
  outputs: {results: [{bill_id: string, title: string}]}
GET_members_member_ballots:
  description: Returns the voting record of a legislator.
  effect: read
  inputs: {member_id: string}
  outputs: {results: [{division_id: string, bill_id: string, position: string}]}
GET_members_member_speeches:
  description: Returns the plenary contributions of a legislator.
  effect: read
  inputs: {member_id: string, "topic?": string}
  outputs: {results: [{date: date, transcript: string}]}
GET_members_member_interests:
  description: Returns the declared financial interests, gifts and outside income of a legislator.
  effect: read
  inputs: {member_id: string}
  outputs: {results: [{source: string, kind: string, amount: number}]}
GET_committees_search:
  description: Searches committees by name or remit.
  effect: read
  inputs: {q: string}
  outputs: {results: [{committee_id: string, name: string}]}
GET_committees_committee_members:
  description: Returns the composition of a committee.
  effect: read
  inputs: {committee_id: string}
  outputs: {results: [{member_id: string, name: string, role: string}]}
GET_committees_committee_hearings:
  description: Returns the scheduled sittings of a committee.
  effect: read
  inputs: {committee_id: string}
  outputs: {results: [{start: datetime, agenda: string, bill_id: string}]}
GET_committees_committee_reports:
  description: Returns the reports published by a committee.
  effect: read
  inputs: {committee_id: string}
  outputs: {results: [{title: string, url: string}]}
GET_alerts:
  description: Returns the bill alerts configured by the caller.
  effect: read
  outputs: {results: [{alert_id: string, bill_id: string, title: string, frequency: string}]}
POST_alerts:
  description: Creates an alert for procedural changes to a bill.
  effect: write
  inputs: {bill_id: string, "frequency?": instant|daily|weekly}
  outputs: {alert_id: string}
PATCH_alerts_alert:
  description: Updates the delivery frequency of an alert.
  effect: write
  inputs: {alert_id: string, frequency: instant|daily|weekly}
DELETE_alerts_alert:
  description: Deletes an alert.
  effect: destructive
  inputs: {alert_id: string}
