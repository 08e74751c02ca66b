senses:
  description: Meanings of a word.
  effect: read
  inputs: {word: string}
  outputs: {senses: "string[]"}
word_for:
  description: Reverse dictionary. Give a description and get words that mean it. If the user already has a word and wants a different one, use alternatives.
  effect: read
  inputs: {meaning: string}
  outputs: {candidates: [{word: string}]}
alternatives:
  description: Synonyms and opposites.
  effect: read
  inputs: {word: string}
  outputs: {synonyms: "string[]", antonyms: "string[]"}
roots:
  description: Origin and history of a word.
  effect: read
  inputs: {word: string}
  outputs: {etymology: string}
say_it:
  description: Pronunciation as phonetic script and audio.
  effect: read
  inputs: {word: string}
  outputs: {ipa: string, audio: string}
inflect:
  description: Conjugation, plural and case tables.
  effect: read
  inputs: {word: string}
  outputs: {forms: "string[]"}
in_the_wild:
  description: Real sentences that use a word.
  effect: read
  inputs: {word: string}
  outputs: {sentences: "string[]"}
rhymes:
  description: Words that rhyme.
  effect: read
  inputs: {word: string}
  outputs: {words: "string[]"}
fit_pattern:
  description: Words matching known letters, or anagrams. Use a question mark for each unknown letter. Good for crosswords and tile games; meaning is ignored.
  effect: read
  inputs: {letters: string, "anagram?": boolean}
  outputs: {matches: [{word: string}]}
wordbooks:
  description: The user's vocabulary collections.
  effect: read
  outputs: {books: [{book_id: string, title: string, size: integer}]}
new_wordbook:
  description: Start an empty collection.
  effect: write
  inputs: {title: string}
  outputs: {book_id: string}
collect:
  description: Put a word in a collection.
  effect: write
  inputs: {book_id: string, word: string}
uncollect:
  description: Take one word out of a collection.
  effect: destructive
  inputs: {book_id: string, word: string}
quiz_me:
  description: Make a test from a collection.
  effect: read
  inputs: {book_id: string}
  outputs: {questions: "string[]"}
