wb_find:
  description: Find workbooks by title.
  effect: read
  inputs: {q: string}
  outputs: {workbooks: [{wb: string, title: string}]}
wb_new:
  description: New empty workbook.
  effect: write
  inputs: {title: string}
  outputs: {wb: string}
wb_exp:
  description: Export a workbook.
  effect: read
  inputs: {wb: string, fmt: xlsx|csv|pdf}
  outputs: {url: string}
sh_ls:
  description: List a workbook's sheets (tabs).
  effect: read
  inputs: {wb: string}
  outputs: {sheets: [{sh: string, name: string}]}
sh_add:
  description: Add a sheet.
  effect: write
  inputs: {wb: string, name: string}
  outputs: {sh: string}
sh_ren:
  description: Rename a sheet.
  effect: write
  inputs: {sh: string, name: string}
sh_rm:
  description: Delete a whole sheet.
  effect: destructive
  inputs: {sh: string}
rng_get:
  description: Read cell values.
  effect: read
  inputs: {sh: string, range: string}
  outputs: {values: "string[]"}
rng_set:
  description: Write values or formulas into given cells.
  effect: write
  inputs: {sh: string, range: string, values: "string[]"}
rng_clr:
  description: Blank cells, keep formatting.
  effect: destructive
  inputs: {sh: string, range: string}
rng_fmt:
  description: Style cells (font, colour, number format).
  effect: write
  inputs: {sh: string, range: string, style: string}
rng_sort:
  description: Sort by column.
  effect: write
  inputs: {sh: string, col: string, "desc?": boolean}
row_find:
  description: Rows containing a value.
  effect: read
  inputs: {sh: string, value: string}
  outputs: {rows: [{row_no: integer, cells: "string[]"}]}
row_app:
  description: Append a row at the bottom.
  effect: write
  inputs: {sh: string, values: "string[]"}
row_rm:
  description: Delete a row, shifting the rest up.
  effect: destructive
  inputs: {sh: string, row_no: integer}
cht_add:
  description: Chart a range.
  effect: write
  inputs: {sh: string, range: string, kind: bar|line|pie}
  outputs: {cht: string}
cht_ls:
  description: Charts on a sheet.
  effect: read
  inputs: {sh: string}
  outputs: {charts: [{cht: string, title: string, kind: string}]}
cht_rm:
  description: Delete a chart.
  effect: destructive
  inputs: {cht: string}
