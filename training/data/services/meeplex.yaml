searchGames:
  description: Performs a title search over the board game catalogue.
  effect: read
  inputs: {title: string}
  outputs: {items: [{gameId: string, title: string}]}
retrieveGame:
  description: Retrieves the player count, duration, minimum age and complexity of a game together with its credits.
  effect: read
  inputs: {gameId: string}
  outputs: {title: string, players: string, minutes: integer, minAge: integer, complexity: number, designerId: string, publisherId: string}
listGameExpansions:
  description: Enumerates the expansions that require the specified base game.
  effect: read
  inputs: {gameId: string}
  outputs: {items: [{gameId: string, title: string}]}
listGameEditions:
  description: Enumerates the printings and language editions of a game.
  effect: read
  inputs: {gameId: string}
  outputs: {items: [{editionId: string, language: string, year: integer}]}
listGameMechanics:
  description: Enumerates the mechanics assigned to a game.
  effect: read
  inputs: {gameId: string}
  outputs: {items: [{mechanicId: string, name: string}]}
listGameReviews:
  description: Enumerates community ratings and comments for a game.
  effect: read
  inputs: {gameId: string}
  outputs: {items: [{user: string, rating: number, comment: string}]}
listGameSimilar:
  description: Enumerates games recommended on the basis of the specified game.
  effect: read
  inputs: {gameId: string}
  outputs: {items: [{gameId: string, title: string}]}
listGameAwards:
  description: Enumerates the awards and nominations of a game.
  effect: read
  inputs: {gameId: string}
  outputs: {items: [{award: string, year: integer}]}
listGamesHot:
  description: Enumerates games with the highest activity in the current week.
  effect: read
  outputs: {items: [{gameId: string, title: string}]}
listGamesTopRated:
  description: Enumerates games by all-time average rating.
  effect: read
  outputs: {items: [{gameId: string, title: string, rating: number}]}
listGamesUpcoming:
  description: Enumerates announced games that have not yet been released.
  effect: read
  outputs: {items: [{gameId: string, title: string, release: date}]}
retrieveEdition:
  description: Retrieves the box dimensions, weight and component list of an edition.
  effect: read
  inputs: {editionId: string}
  outputs: {boxSize: string, grams: integer, components: "string[]", publisherId: string}
retrieveEditionRulebook:
  description: Retrieves the rulebook document of an edition.
  effect: read
  inputs: {editionId: string}
  outputs: {url: string}
searchDesigners:
  description: Performs a name search over game designers.
  effect: read
  inputs: {name: string}
  outputs: {items: [{designerId: string, name: string}]}
retrieveDesigner:
  description: Retrieves the biography and nationality of a designer.
  effect: read
  inputs: {designerId: string}
  outputs: {name: string, country: string, biography: string}
listDesignerGames:
  description: Enumerates the games credited to a designer.
  effect: read
  inputs: {designerId: string}
  outputs: {items: [{gameId: string, title: string, year: integer}]}
searchPublishers:
  description: Performs a name search over publishers.
  effect: read
  inputs: {name: string}
  outputs: {items: [{publisherId: string, name: string}]}
retrievePublisher:
  description: Retrieves the location, website and support contact of a publisher.
  effect: read
  inputs: {publisherId: string}
  outputs: {name: string, city: string, website: string, email: string}
listPublisherGames:
  description: Enumerates the catalogue of a publisher.
  effect: read
  inputs: {publisherId: string}
  outputs: {items: [{gameId: string, title: string, year: integer}]}
searchMechanics:
  description: Performs a keyword search over the glossary of mechanics and returns definitions.
  effect: read
  inputs: {keyword: string}
  outputs: {items: [{mechanicId: string, name: string, definition: string}]}
listMechanicGames:
  description: Enumerates the games that employ a mechanic.
  effect: read
  inputs: {mechanicId: string}
  outputs: {items: [{gameId: string, title: string}]}
listCollectionItems:
  description: Enumerates the collection of the current user with ownership status.
  effect: read
  outputs: {items: [{itemId: string, gameId: string, title: string, status: string}]}
createCollectionItem:
  description: Adds a game to the collection of the current user.
  effect: write
  inputs: {gameId: string, status: owned|wanted|for_trade}
  outputs: {itemId: string}
updateCollectionItem:
  description: Updates the status or private note of a collection item.
  effect: write
  inputs: {itemId: string, "status?": owned|wanted|for_trade, "note?": string}
deleteCollectionItem:
  description: Deletes an item from the collection.
  effect: destructive
  inputs: {itemId: string}
listPlays:
  description: Enumerates the play sessions recorded by the current user.
  effect: read
  outputs: {items: [{playId: string, gameId: string, title: string, date: date, winner: string}]}
createPlay:
  description: Records a play session of a game.
  effect: write
  inputs: {gameId: string, "date?": date, "winner?": string}
  outputs: {playId: string}
deletePlay:
  description: Deletes a recorded play session.
  effect: destructive
  inputs: {playId: string}
