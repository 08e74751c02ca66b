listLaunchesUpcomingUsingGET: {description: "Endpoint returning scheduled launches, soonest first.", effect: read, outputs: {content: [{missionId: string, name: string, net: datetime}]}}
listLaunchesPreviousUsingGET: {description: "Endpoint returning past launches, newest first.", effect: read, outputs: {content: [{missionId: string, name: string, success: boolean}]}}
findMissionsUsingGET: {description: "Filters missions by name or destination.", effect: read, inputs: {q: string}, outputs: {content: [{missionId: string, name: string}]}}
getMissionUsingGET: {description: "Returns the objective, timeline and linked resources of a mission.", effect: read, inputs: {missionId: string}, outputs: {objective: string, days: integer, rocketId: string, padId: string, agencyId: string, bodyId: string}}
getMissionCrewUsingGET: {description: "Returns the people assigned to a mission and their function.", effect: read, inputs: {missionId: string}, outputs: {content: [{personId: string, name: string, function: string}]}}
getMissionPayloadsUsingGET: {description: "Returns the cargo and instruments of a mission.", effect: read, inputs: {missionId: string}}
getMissionMediaUsingGET: {description: "Returns streams, imagery and insignia.", effect: read, inputs: {missionId: string}}
getMissionLineageUsingGET: {description: "Returns earlier and later missions of the same programme.", effect: read, inputs: {missionId: string}, outputs: {content: [{missionId: string, name: string, relation: string}]}}
findPeopleUsingGET: {description: "Filters astronauts, engineers and scientists by name.", effect: read, inputs: {q: string}, outputs: {content: [{personId: string, name: string}]}}
getPersonUsingGET: {description: "Returns a biographical record.", effect: read, inputs: {personId: string}, outputs: {born: date, nationality: string, priorCareer: string}}
getPersonFlightsUsingGET: {description: "Returns the missions a person has flown.", effect: read, inputs: {personId: string}, outputs: {content: [{missionId: string, name: string}]}}
getPersonEvasUsingGET: {description: "Returns the extravehicular activities of a person.", effect: read, inputs: {personId: string}}
findRocketsUsingGET: {description: "Filters launch vehicles by name.", effect: read, inputs: {q: string}, outputs: {content: [{rocketId: string, name: string}]}}
getRocketUsingGET: {description: "Returns the configuration of a launch vehicle.", effect: read, inputs: {rocketId: string}, outputs: {height: number, capacityKg: integer, reusable: boolean, engineId: string, designerPersonId: string}}
getRocketFlightsUsingGET: {description: "Returns the flight record of a vehicle with outcomes.", effect: read, inputs: {rocketId: string}, outputs: {content: [{missionId: string, outcome: string}]}}
getEngineUsingGET: {description: "Returns propulsion characteristics.", effect: read, inputs: {engineId: string}, outputs: {propellant: string, thrust: number}}
getPadUsingGET: {description: "Returns the location and viewing areas of a launch site.", effect: read, inputs: {padId: string}}
findAgenciesUsingGET: {description: "Filters public and commercial operators by name.", effect: read, inputs: {q: string}, outputs: {content: [{agencyId: string, name: string}]}}
getAgencyUsingGET: {description: "Returns organisational data of an operator.", effect: read, inputs: {agencyId: string}, outputs: {budget: number, seat: string, administratorPersonId: string}}
getAgencyMissionsUsingGET: {description: "Returns the missions of an operator by date.", effect: read, inputs: {agencyId: string}, outputs: {content: [{missionId: string, name: string}]}}
findBodiesUsingGET: {description: "Filters planets, moons and minor bodies by name.", effect: read, inputs: {q: string}, outputs: {content: [{bodyId: string, name: string}]}}
getBodyUsingGET: {description: "Returns physical, orbital and discovery data of a celestial body.", effect: read, inputs: {bodyId: string}, outputs: {diameter: number, gravity: number, period: number, discovererPersonId: string}}
getBodySatellitesUsingGET: {description: "Returns the natural satellites of a body.", effect: read, inputs: {bodyId: string}, outputs: {content: [{bodyId: string, name: string}]}}
listInOrbitUsingGET: {description: "Returns the people currently off Earth.", effect: read, outputs: {content: [{personId: string, name: string, missionId: string}]}}
