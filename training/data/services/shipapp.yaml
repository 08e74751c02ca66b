apps-list:
  description: Your apps and their ids.
  effect: read
app-stats:
  description: Installs, uninstalls and revenue of an app.
  effect: read
  inputs: {app-id: string, "from?": date, "to?": date}
app-set-price:
  description: Change the price.
  effect: write
  inputs: {app-id: string, price: number, "country?": string}
app-unpublish:
  description: Take the whole app off the store. Existing installs keep working.
  effect: destructive
  inputs: {app-id: string}
listing-get:
  description: Read the store page text.
  effect: read
  inputs: {app-id: string, "locale?": string}
listing-update:
  description: Edit the title, description or keywords of the store page.
  effect: write
  inputs: {app-id: string, "locale?": string, "title?": string, "description?": string, "keywords?": "string[]"}
listing-add-screenshot:
  description: Upload a screenshot.
  effect: write
  inputs: {app-id: string, file: string}
releases-list:
  description: Releases of an app with id, version, approval state and rollout share.
  effect: read
  inputs: {app-id: string}
release-draft:
  description: Prepare a release from a build number. Nothing is sent to the store yet.
  effect: write
  inputs: {app-id: string, build: integer, "notes?": string}
release-submit:
  description: Send a drafted release for store approval.
  effect: write
  inputs: {release-id: string}
release-set-rollout:
  description: Set the percentage of users who are offered an approved release.
  effect: write
  inputs: {release-id: string, percent: integer}
release-halt:
  description: Freeze a rollout so that no more users get it.
  effect: write
  inputs: {release-id: string}
reviews-list:
  description: Customer ratings and comments, with review ids.
  effect: read
  inputs: {app-id: string, "stars?": integer}
review-reply:
  description: Answer a customer publicly.
  effect: write
  inputs: {review-id: string, text: string}
review-report:
  description: Flag a review to the store as spam or abuse.
  effect: write
  inputs: {review-id: string, "reason?": string}
testers-list:
  description: Beta testers of an app, with tester ids.
  effect: read
  inputs: {app-id: string}
tester-invite:
  description: Invite a beta tester.
  effect: write
  inputs: {app-id: string, email: string}
tester-remove:
  description: End somebody's beta access.
  effect: destructive
  inputs: {tester-id: string}
