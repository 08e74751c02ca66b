list_repos:
  description: List the source code repositories of a namespace.
  effect: read
  inputs:
    namespace: string
    include_archived?: boolean = false
  outputs: {repos: [{repo: string, default_branch: string, visibility: string, archived: boolean, pushed_at: datetime}]}

create_repo:
  description: Create an empty Git repository.
  effect: write
  inputs:
    namespace: string
    name: string
    visibility?: private|internal|public = private
  outputs: {repo: string, clone_url: string, default_branch: string}

archive_repo:
  description: Make a repository read-only until an owner unarchives it.
  effect: write
  inputs:
    repo: string (namespace/name)
  outputs: {repo: string, archived_at: datetime}

delete_repo:
  description: Permanently delete a repository with its history, pull requests and releases.
  effect: destructive
  inputs:
    repo: string (namespace/name)
  outputs: {repo: string, deleted_at: datetime}

add_collaborator:
  description: Give a developer access to a code repository.
  effect: write
  inputs:
    repo: string
    login: string
    permission: pull|push|maintain|admin
  outputs: {invitation_id: string, state: string}

list_branches:
  description: List a repository's branches and how far each is from the default branch.
  effect: read
  inputs:
    repo: string
    merged?: boolean
  outputs: {branches: [{branch: string, sha: string, ahead: integer, behind: integer, protected: boolean}]}

create_branch:
  description: Start a branch from a commit, tag or other branch.
  effect: write
  inputs:
    repo: string
    branch: string
    from_ref?: string = main
  outputs: {branch: string, sha: string}

protect_branch:
  description: Block direct pushes to a branch and set what a merge into it requires.
  effect: write
  inputs:
    repo: string
    branch: string
    min_approvals?: integer 0..6 = 1
    require_checks?: boolean = true
  outputs: {rule_id: string, branch: string}

delete_branch:
  description: Delete a Git branch, losing any commits that were not merged.
  effect: destructive
  inputs:
    repo: string
    branch: string
  outputs: {branch: string, unmerged_commits: integer}

list_commits:
  description: List commits on a branch, newest first.
  effect: read
  inputs:
    repo: string
    branch?: string
    author_login?: string
    since?: datetime
  outputs: {commits: [{sha: string, subject: string, author_login: string, committed_at: datetime}]}

compare_refs:
  description: Show the diff between two commits, branches or tags.
  effect: read
  inputs:
    repo: string
    base: string
    head: string
  outputs: {commit_count: integer, changes: [{path: string, additions: integer, deletions: integer, patch: string}]}

get_source:
  description: Read a source file as committed in a Git repository.
  effect: read
  inputs:
    repo: string
    path: string
    ref?: string (branch, tag or SHA)
  outputs: {blob_sha: string, content: string, size_bytes: integer}

blame:
  description: Show which commit last changed each line of a source file.
  effect: read
  inputs:
    repo: string
    path: string
    start_line?: integer 1..
    end_line?: integer 1..
  outputs: {ranges: [{start_line: integer, end_line: integer, sha: string, author_login: string}]}

search_code:
  description: Search committed source code for a symbol or regular expression.
  effect: read
  inputs:
    pattern: string
    repo?: string
    language?: string
  outputs: {matches: [{repo: string, path: string, line: integer, snippet: string}]}

list_pulls:
  description: List a repository's pull requests.
  effect: read
  inputs:
    repo: string
    state?: open|merged|closed = open
    reviewer_login?: string
  outputs: {pulls: [{number: integer, title: string, author_login: string, draft: boolean}]}

get_pull:
  description: Get a pull request with its reviews, checks and merge conflicts.
  effect: read
  inputs:
    repo: string
    number: integer
  outputs: {title: string, state: string, head_sha: string, has_conflicts: boolean, reviews: [{login: string, verdict: string}], checks: [{name: string, result: string}]}

open_pull:
  description: Open a pull request to merge one branch into another.
  effect: write
  inputs:
    repo: string
    head: string
    base?: string = main
    title: string
    draft?: boolean = false
  outputs: {number: integer, url: string}

review_pull:
  description: Submit a code review on a pull request.
  effect: write
  inputs:
    repo: string
    number: integer
    verdict: approve|request_changes|comment
    body?: string
  outputs: {review_id: string, approvals: integer}

merge_pull:
  description: Merge an approved pull request into its base branch.
  effect: write
  inputs:
    repo: string
    number: integer
    strategy?: merge|squash|rebase = squash
  outputs: {merge_sha: string, merged_at: datetime}

close_pull:
  description: Close a pull request without merging, keeping its branch.
  effect: write
  inputs:
    repo: string
    number: integer
  outputs: {number: integer, state: string}

publish_release:
  description: Tag a commit and publish it as a release with notes.
  effect: write
  inputs:
    repo: string
    tag: string
    sha: string
    notes?: string
    prerelease?: boolean = false
  outputs: {release_id: string, url: string, tarball_url: string}

list_dependency_alerts:
  description: List known vulnerabilities in the libraries that a repository depends on.
  effect: read
  inputs:
    repo: string
    min_severity?: low|moderate|high|critical
  outputs: {alerts: [{advisory_id: string, package: string, severity: string, fixed_in: string}]}
