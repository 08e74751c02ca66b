font_search:
  description: Find typeface projects in the font editor.
  effect: read
  inputs: {q: string}
  outputs: {fonts: [{font_id: string, family: string}]}
glyph_lookup:
  description: Find a character's drawing within a font.
  effect: read
  inputs: {font_id: string, character: string}
  outputs: {glyph_id: string}
glyph_sidebearings:
  description: Set the blank space on either side of one glyph, whatever its neighbours.
  effect: write
  inputs: {glyph_id: string, "left?": integer, "right?": integer}
glyph_simplify:
  description: Smooth an outline by removing surplus points.
  effect: write
  inputs: {glyph_id: string}
glyph_revert:
  description: Return a glyph to its previously saved drawing.
  effect: write
  inputs: {glyph_id: string}
glyph_delete:
  description: Remove a glyph from its font.
  effect: destructive
  inputs: {glyph_id: string}
glyph_import:
  description: Add a new glyph from an SVG or scan.
  effect: write
  inputs: {font_id: string, file: string}
  outputs: {glyph_id: string}
kern_pair:
  description: Adjust the gap between two particular letters.
  effect: write
  inputs: {font_id: string, pair: string, "units?": integer}
ligature_add:
  description: Join a letter sequence into a single shape.
  effect: write
  inputs: {font_id: string, letters: string}
accents_build:
  description: Compose accented letters from base letters and marks.
  effect: write
  inputs: {font_id: string, "language?": string}
coverage_check:
  description: Report which languages a font supports and which characters are missing.
  effect: read
  inputs: {font_id: string}
weight_derive:
  description: Generate a bolder or lighter style.
  effect: write
  inputs: {font_id: string, weight: integer}
slant_derive:
  description: Generate an oblique style.
  effect: write
  inputs: {font_id: string, "degrees?": number}
line_spacing:
  description: Set the vertical metrics that govern the distance between lines.
  effect: write
  inputs: {font_id: string, "percent?": integer}
autohint:
  description: Add hinting for crisp rendering at small sizes on screens.
  effect: write
  inputs: {font_id: string}
proof_sheet:
  description: PDF of sample text at several sizes.
  effect: read
  inputs: {font_id: string}
font_compile:
  description: Produce an installable or web font file.
  effect: write
  inputs: {font_id: string, format: otf|ttf|woff2}
