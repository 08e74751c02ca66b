pkg-search:
  description: Discover libraries by purpose or keyword.
  effect: read
  inputs: {keywords: string}
  outputs: {hits: [{package: string, summary: string}]}
pkg-facts:
  description: Licence, maintainers, size and homepage of a package.
  effect: read
  inputs: {package: string}
  outputs: {licence: string, maintainers: "string[]", kb: integer}
pkg-readme:
  description: Usage documentation text.
  effect: read
  inputs: {package: string}
  outputs: {markdown: string}
pkg-releases:
  description: All version numbers with dates, newest first.
  effect: read
  inputs: {package: string}
  outputs: {releases: [{version: string, date: date}]}
release-notes:
  description: What changed in one exact version. Words such as latest are not understood, so take the number from pkg-releases.
  effect: read
  inputs: {package: string, version: string}
  outputs: {notes: string}
needs-tree:
  description: What a package pulls in, transitively.
  effect: read
  inputs: {package: string}
  outputs: {dependencies: "string[]"}
used-by:
  description: Packages that depend on this one.
  effect: read
  inputs: {package: string}
  outputs: {dependents: "string[]"}
advisories:
  description: Known security problems of a package.
  effect: read
  inputs: {package: string, "version?": string}
  outputs: {advisories: [{severity: string, fixedIn: string}]}
download-trend:
  description: Weekly install counts.
  effect: read
  inputs: {package: string}
  outputs: {weeks: [{week: date, count: integer}]}
my-packages:
  description: Packages owned by the signed-in user.
  effect: read
  outputs: {packages: [{package: string, summary: string}]}
publish:
  description: Upload a built archive as a new release.
  effect: write
  inputs: {path: string}
  outputs: {package: string, version: string}
yank:
  description: Withdraw one version so that it can no longer be installed. The number can never be reused. If people should merely be warned away while installs keep working, use deprecate.
  effect: destructive
  inputs: {package: string, version: string}
deprecate:
  description: Show a warning to everyone who installs a package.
  effect: write
  inputs: {package: string, message: string}
add-owner:
  description: Give another user publishing rights.
  effect: write
  inputs: {package: string, user: string}
