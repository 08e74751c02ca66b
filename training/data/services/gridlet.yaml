findBooks:
  description: Find spreadsheets by title.
  effect: read
  inputs: {title: string}
  outputs: {books: [{bookId: string, title: string}]}
newBook:
  description: Start a blank spreadsheet.
  effect: write
  inputs: {title: string}
  outputs: {bookId: string}
exportBook:
  description: Download a whole spreadsheet as a file.
  effect: read
  inputs: {bookId: string, format: xlsx|pdf}
  outputs: {url: string}
listTabs:
  description: The tabs of a spreadsheet.
  effect: read
  inputs: {bookId: string}
  outputs: {tabs: [{tabId: string, name: string}]}
addTab:
  description: Add an empty tab.
  effect: write
  inputs: {bookId: string, name: string}
  outputs: {tabId: string}
dropTab:
  description: Delete a tab with its data.
  effect: destructive
  inputs: {tabId: string}
wipeTab:
  description: Clear all values but keep the tab and its headers.
  effect: destructive
  inputs: {tabId: string}
sortTab:
  description: Reorder rows by a column.
  effect: write
  inputs: {tabId: string, column: string, "descending?": boolean}
addColumn:
  description: Add a column, plain or computed by a formula.
  effect: write
  inputs: {tabId: string, header: string, "formula?": string}
totalColumn:
  description: Work out a column's sum or average. Writes nothing.
  effect: read
  inputs: {tabId: string, column: string, fn: sum|average}
  outputs: {value: number}
filterRows:
  description: Rows that meet a condition.
  effect: read
  inputs: {tabId: string, "where?": string}
  outputs: {rows: [{rowId: string, cells: "string[]"}]}
appendRow:
  description: Add a row at the bottom.
  effect: write
  inputs: {tabId: string, cells: "string[]"}
  outputs: {rowId: string}
patchRow:
  description: Change a value in an existing row.
  effect: write
  inputs: {rowId: string, column: string, value: string}
dropRow:
  description: Delete one row.
  effect: destructive
  inputs: {rowId: string}
plotChart:
  description: Draw a chart from a tab.
  effect: write
  inputs: {tabId: string, kind: bar|line|pie}
  outputs: {chartId: string}
importCsv:
  description: Load a CSV file into a spreadsheet as a new tab.
  effect: write
  inputs: {bookId: string, path: string}
  outputs: {tabId: string}
