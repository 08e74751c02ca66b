searchSeries: {description: "Returns comic series whose title matches a keyword string.", effect: read, inputs: {q: string}, outputs: {items: [{seriesId: string, title: string}]}}
searchCharacters: {description: "Returns characters matching a name.", effect: read, inputs: {q: string}, outputs: {items: [{characterId: string, name: string}]}}
searchCreators: {description: "Returns creators matching a name.", effect: read, inputs: {q: string}, outputs: {items: [{creatorId: string, name: string}]}}
getSeriesById: {description: "Fetches a single series resource.", effect: read, inputs: {seriesId: string}, outputs: {premise: string, status: string, rating: string, publisherId: string}}
getSeriesIssues: {description: "Fetches the issues of a series in publication order.", effect: read, inputs: {seriesId: string}, outputs: {items: [{issueId: string, number: integer}]}}
getSeriesRelated: {description: "Fetches series that precede, continue or branch from a series.", effect: read, inputs: {seriesId: string}, outputs: {items: [{seriesId: string, title: string, relation: string}]}}
getIssueById: {description: "Fetches publication data for a single issue.", effect: read, inputs: {issueId: string}, outputs: {seriesId: string, pages: integer, price: number, onSale: date}}
getIssueCreators: {description: "Fetches the contributors to an issue along with their roles.", effect: read, inputs: {issueId: string}, outputs: {items: [{creatorId: string, name: string, role: string}]}}
getIssueCharacters: {description: "Fetches the characters featured in an issue.", effect: read, inputs: {issueId: string}, outputs: {items: [{characterId: string, name: string, role: string}]}}
getIssueCovers: {description: "Fetches standard and variant cover images.", effect: read, inputs: {issueId: string}, outputs: {urls: "string[]"}}
getCharacterById: {description: "Fetches a character profile: identity, abilities and origin.", effect: read, inputs: {characterId: string}, outputs: {realName: string, powers: string, creatorId: string, firstIssueId: string}}
getCharacterRelations: {description: "Fetches allies, adversaries and relatives of a character.", effect: read, inputs: {characterId: string}, outputs: {items: [{characterId: string, name: string, kind: string}]}}
getCreatorById: {description: "Fetches a creator's biographical record.", effect: read, inputs: {creatorId: string}, outputs: {born: date, country: string, bio: string}}
getCreatorSeries: {description: "Fetches series to which a creator has contributed.", effect: read, inputs: {creatorId: string}, outputs: {items: [{seriesId: string, title: string, year: integer}]}}
getPublisherById: {description: "Fetches a single publisher resource.", effect: read, inputs: {publisherId: string}, outputs: {name: string, city: string, founded: integer}}
getReleasesWeekly: {description: "Fetches issues going on sale in the current week, by popularity.", effect: read, outputs: {items: [{issueId: string, title: string}]}}
getMeCollection: {description: "Lists issues owned by the authenticated user.", effect: read, outputs: {items: [{issueId: string, title: string, added: date}]}}
putMeCollection: {description: "Records one or more issues as owned by the authenticated user.", effect: write, inputs: {issueIds: "string[]"}}
deleteMeCollection: {description: "Removes issues from the authenticated user's collection.", effect: destructive, inputs: {issueIds: "string[]"}}
getMePullList: {description: "Lists the authenticated user's series subscriptions.", effect: read, outputs: {items: [{seriesId: string, title: string}]}}
putMePullList: {description: "Subscribes the authenticated user to future issues of a series.", effect: write, inputs: {seriesId: string}}
deleteMePullList: {description: "Ends a series subscription.", effect: write, inputs: {seriesId: string}}
putMeFollowing: {description: "Adds the authenticated user as a follower of a creator.", effect: write, inputs: {creatorId: string}}
getMeReading: {description: "Returns the issue open in the reader and the position in it.", effect: read, outputs: {issueId: string, seriesId: string, page: integer}}
putMeProgress: {description: "Sets the reading position or completion state of an issue.", effect: write, inputs: {issueId: string, "page?": integer, "done?": boolean}}
postMeQueue: {description: "Appends an issue to the reading queue.", effect: write, inputs: {issueId: string}}
