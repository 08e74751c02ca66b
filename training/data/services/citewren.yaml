find_works:
  description: Search scholarly papers by topic or title. Gives work ids, titles and years. To list what one researcher has written, go through find_scholar and scholar_works, since name matching here is poor.
  effect: read
  inputs: {query: string, "since?": integer (year)}
  outputs: {works: [{work_id: string, title: string, year: integer}]}
get_abstract:
  description: Abstract of a paper.
  effect: read
  inputs: {work_id: string}
  outputs: {abstract: string}
get_fulltext:
  description: Complete text of a paper, including methods and appendices, if a free copy exists.
  effect: read
  inputs: {work_id: string}
  outputs: {text: string}
cited_by:
  description: Later papers that cite this one.
  effect: read
  inputs: {work_id: string}
  outputs: {works: [{work_id: string, title: string}]}
reference_list:
  description: Earlier papers that this one cites.
  effect: read
  inputs: {work_id: string}
  outputs: {works: [{work_id: string, title: string}]}
more_like:
  description: Papers similar in content to a given one.
  effect: read
  inputs: {work_id: string}
  outputs: {works: [{work_id: string, title: string}]}
retraction_check:
  description: Retractions, corrections and expressions of concern for a paper.
  effect: read
  inputs: {work_id: string}
  outputs: {notices: "string[]"}
format_citation:
  description: Format a reference.
  effect: read
  inputs: {work_id: string, style: apa|mla|chicago|bibtex}
  outputs: {citation: string}
find_scholar:
  description: Identify a researcher by name.
  effect: read
  inputs: {name: string}
  outputs: {scholars: [{scholar_id: string, institution: string}]}
scholar_works:
  description: Publications of one researcher.
  effect: read
  inputs: {scholar_id: string}
  outputs: {works: [{work_id: string, title: string}]}
scholar_metrics:
  description: h-index and citation totals of a researcher.
  effect: read
  inputs: {scholar_id: string}
  outputs: {h_index: integer, citations: integer}
venue_profile:
  description: Reputation, fees and review time of a journal.
  effect: read
  inputs: {journal: string}
  outputs: {impact: number, fee: number, review_days: integer}
shelve_work:
  description: Put a paper on the reading list.
  effect: write
  inputs: {work_id: string}
follow_topic:
  description: Get a weekly digest of new papers on a subject.
  effect: write
  inputs: {query: string}
