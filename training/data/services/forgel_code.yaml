get_repos:
  description: GET /repos - search repositories
  effect: read
  inputs: {"q?": string}
post_repos:
  description: POST /repos - create a repository
  effect: write
  inputs: {name: string, "private?": boolean}
get_repos_by_id_contents:
  description: GET /repos/{id}/contents - read a file
  effect: read
  inputs: {repo_id: string, path: string}
get_repos_by_id_commits:
  description: GET /repos/{id}/commits - commit history
  effect: read
  inputs: {repo_id: string, "since?": date}
get_repos_by_id_branches:
  description: GET /repos/{id}/branches - list branches
  effect: read
  inputs: {repo_id: string}
post_repos_by_id_branches:
  description: POST /repos/{id}/branches - create a branch
  effect: write
  inputs: {repo_id: string, name: string}
delete_branches_by_id:
  description: DELETE /branches/{id}
  effect: destructive
  inputs: {branch_id: string}
get_proposals:
  description: GET /proposals - search merge proposals (pull requests) in all repositories
  effect: read
  inputs: {"q?": string, "author?": string, "reviewer?": string}
post_proposals:
  description: POST /proposals - propose merging a branch
  effect: write
  inputs: {branch_id: string, title: string}
get_proposals_by_id_diff:
  description: GET /proposals/{id}/diff - changed lines
  effect: read
  inputs: {proposal_id: string}
post_proposals_by_id_reviews:
  description: POST /proposals/{id}/reviews - approve or ask for changes
  effect: write
  inputs: {proposal_id: string, verdict: approve|changes, "text?": string}
put_proposals_by_id_merge:
  description: PUT /proposals/{id}/merge
  effect: write
  inputs: {proposal_id: string, "squash?": boolean}
put_proposals_by_id_close:
  description: PUT /proposals/{id}/close - abandon without merging
  effect: write
  inputs: {proposal_id: string}
get_proposals_by_id_checks:
  description: GET /proposals/{id}/checks - CI jobs and their results
  effect: read
  inputs: {proposal_id: string}
get_checks_by_id_log:
  description: GET /checks/{id}/log - output of a CI job
  effect: read
  inputs: {check_id: string}
post_checks_by_id_rerun:
  description: POST /checks/{id}/rerun
  effect: write
  inputs: {check_id: string}
