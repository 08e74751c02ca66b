webQuery:
  description: General web search. Returns titles, links and two-line snippets, never whole pages. Use it when no URL is known, then hand the link to one of the page tools. For current events newsQuery is fresher.
  effect: read
  inputs: {q: string, "site?": string}
newsQuery:
  description: Search recent press coverage.
  effect: read
  inputs: {q: string, "days?": integer}
imageQuery:
  description: Search for pictures.
  effect: read
  inputs: {q: string, "licence?": any|reusable}
readPage:
  description: Fetch one URL as clean markdown without ads or menus.
  effect: read
  inputs: {url: string}
pluckFields:
  description: Extract structured values such as prices or table columns from one URL as JSON.
  effect: read
  inputs: {url: string, fields: "string[]"}
snapPage:
  description: Screenshot a URL.
  effect: read
  inputs: {url: string, "device?": phone|desktop}
siteTree:
  description: List the URLs of a site without downloading their content.
  effect: read
  inputs: {url: string}
pastCopy:
  description: Retrieve an archived version of a URL from an earlier date.
  effect: read
  inputs: {url: string, "date?": date}
startHarvest:
  description: Crawl a whole site in the background and store the text of every page. This can take an hour and costs one credit a page, so prefer readPage when only a few pages matter. Gives a harvest id.
  effect: write
  inputs: {url: string, "maxPages?": integer}
listHarvests:
  description: All crawls with their ids, sites and progress.
  effect: read
harvestOutput:
  description: Download the pages that a crawl collected.
  effect: read
  inputs: {harvestId: string}
abortHarvest:
  description: Stop a running crawl.
  effect: write
  inputs: {harvestId: string}
watchPage:
  description: Check a URL regularly and notify the user when it changes.
  effect: write
  inputs: {url: string, "every?": hour|day|week}
creditsLeft:
  description: Remaining account credits.
  effect: read
