list-tabs:
  description: List the open tabs of the controlled browser.
  effect: read
  outputs: {tabs: [{tabId: string, title: string, url: string}]}
open-tab:
  description: Open a URL in a new tab.
  effect: write
  inputs: {url: string}
  outputs: {tabId: string}
close-tab:
  description: Close a tab. Unsaved form input is lost.
  effect: destructive
  inputs: {tabId: string}
navigate-tab:
  description: Load another URL in an existing tab.
  effect: write
  inputs: {tabId: string, url: string}
go-back:
  description: Return to the previous page in a tab's history.
  effect: write
  inputs: {tabId: string}
reload-tab:
  description: Refresh the current page.
  effect: write
  inputs: {tabId: string}
read-page-text:
  description: Extract the visible text of the page.
  effect: read
  inputs: {tabId: string}
  outputs: {text: string}
take-screenshot:
  description: Capture the page as an image.
  effect: read
  inputs: {tabId: string, "fullPage?": boolean}
  outputs: {imageUrl: string}
read-console:
  description: Script errors and log lines that the page has printed.
  effect: read
  inputs: {tabId: string}
  outputs: {lines: "string[]"}
find-elements:
  description: Locate buttons, links and fields on a page from a description. Returns references that the element tools need. References expire when the page changes.
  effect: read
  inputs: {tabId: string, description: string}
  outputs: {elements: [{elementRef: string, role: string, label: string}]}
click-element:
  description: Click a button, link or checkbox.
  effect: write
  inputs: {elementRef: string}
type-into-element:
  description: Enter text in a field.
  effect: write
  inputs: {elementRef: string, text: string}
select-option:
  description: Choose an entry of a dropdown.
  effect: write
  inputs: {elementRef: string, option: string}
attach-file:
  description: Give a local file to an upload field.
  effect: write
  inputs: {elementRef: string, path: string}
list-downloads:
  description: Downloads with their progress.
  effect: read
  outputs: {downloads: [{downloadId: string, filename: string, percent: integer}]}
cancel-download:
  description: Abort a download in progress.
  effect: write
  inputs: {downloadId: string}
clear-cookies:
  description: Erase the cookies of one site.
  effect: destructive
  inputs: {domain: string}
