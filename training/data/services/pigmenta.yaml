Objects_Search: {description: "Full-text search over artwork titles and subjects.", effect: read, inputs: {q: string}, outputs: {records: [{objectId: string, title: string}]}}
Objects_Get: {description: "Returns the core catalogue record of an artwork: date, medium, dimensions and holder.", effect: read, inputs: {objectId: string}, outputs: {dated: string, medium: string, size: string, institutionId: string}}
Objects_ListConstituents: {description: "Returns persons associated with an artwork as maker, subject or patron.", effect: read, inputs: {objectId: string}, outputs: {records: [{personId: string, name: string, role: string}]}}
Objects_ListProvenance: {description: "Returns the chain of custody of an artwork.", effect: read, inputs: {objectId: string}, outputs: {records: [{personId: string, name: string, period: string, mode: string}]}}
Objects_ListRelated: {description: "Returns studies, pendants and copies of an artwork.", effect: read, inputs: {objectId: string}, outputs: {records: [{objectId: string, relation: string}]}}
Objects_ListSales: {description: "Returns auction results for an artwork.", effect: read, inputs: {objectId: string}}
Objects_ListTreatments: {description: "Returns conservation and technical examination reports.", effect: read, inputs: {objectId: string}}
Objects_GetImage: {description: "Returns a digital reproduction and its usage rights.", effect: read, inputs: {objectId: string}}
Objects_GetFeatured: {description: "Returns the artwork highlighted today.", effect: read, outputs: {objectId: string, title: string}}
Persons_Search: {description: "Finds artists and other persons by name.", effect: read, inputs: {q: string}, outputs: {records: [{personId: string, name: string}]}}
Persons_Get: {description: "Returns the life data of a person.", effect: read, inputs: {personId: string}, outputs: {born: date, died: date, birthplace: string, occupation: string, movementId: string}}
Persons_ListObjects: {description: "Returns works attributed to a person, by date.", effect: read, inputs: {personId: string}, outputs: {records: [{objectId: string, title: string}]}}
Persons_ListRelations: {description: "Returns professional and family ties of a person.", effect: read, inputs: {personId: string}, outputs: {records: [{personId: string, name: string, tie: string}]}}
Movements_Search: {description: "Finds styles and schools by name.", effect: read, inputs: {q: string}, outputs: {records: [{movementId: string, name: string}]}}
Movements_Get: {description: "Returns the period and characteristics of a movement.", effect: read, inputs: {movementId: string}}
Movements_ListMembers: {description: "Returns the persons in a movement, founders first.", effect: read, inputs: {movementId: string}, outputs: {records: [{personId: string, name: string}]}}
Institutions_Search: {description: "Finds museums and galleries by name or city.", effect: read, inputs: {q: string}, outputs: {records: [{institutionId: string, name: string}]}}
Institutions_Get: {description: "Returns visitor information for an institution.", effect: read, inputs: {institutionId: string}, outputs: {address: string, hours: string, admission: number}}
Institutions_ListHighlights: {description: "Returns the principal holdings of an institution.", effect: read, inputs: {institutionId: string}, outputs: {records: [{objectId: string, title: string}]}}
Institutions_ListExhibitions: {description: "Returns current and future exhibitions at an institution.", effect: read, inputs: {institutionId: string}, outputs: {records: [{exhibitionId: string, title: string}]}}
Exhibitions_Search: {description: "Finds exhibitions by title or theme.", effect: read, inputs: {q: string}, outputs: {records: [{exhibitionId: string, title: string}]}}
Exhibitions_Get: {description: "Returns the dates, host and organiser of an exhibition.", effect: read, inputs: {exhibitionId: string}, outputs: {opens: date, closes: date, institutionId: string, curatorPersonId: string}}
Exhibitions_ListObjects: {description: "Returns the checklist of an exhibition.", effect: read, inputs: {exhibitionId: string}, outputs: {records: [{objectId: string, title: string}]}}
Terms_Lookup: {description: "Returns the thesaurus definition of a technique or material.", effect: read, inputs: {term: string}}
