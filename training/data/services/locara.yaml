project_list:
  description: List localisation projects.
  effect: read
  outputs: {projects: [{project_id: string, name: string}]}
project_progress:
  description: Share of strings translated and approved in each language.
  effect: read
  inputs: {project_id: string}
  outputs: {languages: [{locale: string, translated_pct: number, approved_pct: number}]}
project_add_language:
  description: Add a target language.
  effect: write
  inputs: {project_id: string, locale: string}
project_import:
  description: Upload a file of source strings.
  effect: write
  inputs: {project_id: string, file: string}
project_export:
  description: Build a downloadable bundle of translations.
  effect: read
  inputs: {project_id: string, "locale?": string, "format?": json|po|xliff}
  outputs: {url: string}
project_pretranslate:
  description: Fill all empty strings of a language by machine translation. Human work is left untouched.
  effect: write
  inputs: {project_id: string, locale: string}
key_search:
  description: Find string keys in a project by name or source text.
  effect: read
  inputs: {project_id: string, text: string}
  outputs: {keys: [{key_id: string, name: string, source: string}]}
key_create:
  description: Add one source string.
  effect: write
  inputs: {project_id: string, name: string, source: string}
  outputs: {key_id: string}
key_comment:
  description: Leave context or a question for translators on a key.
  effect: write
  inputs: {key_id: string, text: string}
key_delete:
  description: Delete a key in every language.
  effect: destructive
  inputs: {key_id: string}
translation_list:
  description: Show the translations of one key.
  effect: read
  inputs: {key_id: string}
  outputs: {translations: [{translation_id: string, locale: string, text: string, state: string}]}
translation_set:
  description: Write the text of a key in one language.
  effect: write
  inputs: {key_id: string, locale: string, text: string}
translation_approve:
  description: Mark a translation as proofread.
  effect: write
  inputs: {translation_id: string}
translation_reject:
  description: Send a translation back for rework.
  effect: write
  inputs: {translation_id: string, "reason?": string}
glossary_lookup:
  description: Look up the agreed wording for a term in the company glossary.
  effect: read
  inputs: {term: string}
  outputs: {terms: [{term_id: string, term: string, wording: string}]}
glossary_add:
  description: Add a term with its required wording, or mark it as never translated.
  effect: write
  inputs: {term: string, "locale?": string, "wording?": string}
glossary_remove:
  description: Drop a glossary term.
  effect: destructive
  inputs: {term_id: string}
