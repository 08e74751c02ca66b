book-search:
  description: Find books by title, subject or plot keywords.
  effect: read
  inputs: {q: string}
  outputs: {books: [{bookId: string, title: string}]}
book-get:
  description: Synopsis, first publication year, author and series of a work.
  effect: read
  inputs: {bookId: string}
  outputs: {synopsis: string, year: integer, authorId: string, seriesId: string}
book-similar:
  description: Works that resemble a given one.
  effect: read
  inputs: {bookId: string}
  outputs: {books: [{bookId: string, title: string}]}
book-reviews:
  description: Reader ratings and opinions.
  effect: read
  inputs: {bookId: string}
  outputs: {average: number, reviews: "string[]"}
book-create:
  description: Add a work that the database lacks.
  effect: write
  inputs: {title: string, author: string}
edition-list:
  description: Printings, formats and translations of a work.
  effect: read
  inputs: {bookId: string}
  outputs: {editions: [{isbn: string, format: string, language: string, year: integer}]}
edition-get:
  description: Page count, publisher and translator for an ISBN.
  effect: read
  inputs: {isbn: string}
  outputs: {pages: integer, publisher: string, translator: string}
edition-cover:
  description: Cover image of an edition.
  effect: read
  inputs: {isbn: string}
  outputs: {url: string}
edition-update:
  description: Correct the data of an edition.
  effect: write
  inputs: {isbn: string, field: string, value: string}
edition-delete:
  description: Remove a bogus edition record.
  effect: destructive
  inputs: {isbn: string}
author-search:
  description: Find writers by name or pen name.
  effect: read
  inputs: {q: string}
  outputs: {authors: [{authorId: string, name: string}]}
author-get:
  description: Biography and life dates.
  effect: read
  inputs: {authorId: string}
  outputs: {bio: string, born: date}
author-works:
  description: Everything a writer has published.
  effect: read
  inputs: {authorId: string}
  outputs: {books: [{bookId: string, title: string, year: integer}]}
author-awards:
  description: Prizes and nominations.
  effect: read
  inputs: {authorId: string}
  outputs: {awards: "string[]"}
author-merge:
  description: Fold a duplicate author record into another. Cannot be undone.
  effect: destructive
  inputs: {keepId: string, duplicateId: string}
series-order:
  description: Volumes of a series in reading order.
  effect: read
  inputs: {seriesId: string}
  outputs: {volumes: [{position: integer, title: string}]}
