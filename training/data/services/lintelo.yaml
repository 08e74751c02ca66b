project-find:
  description: Look up the practice's building projects by name, client or site.
  effect: read
  inputs: {q: string}
  outputs: {items: [{project: string, name: string, client: string, leadPerson: string}]}
project-pause: {description: Suspend work on a project. It can be resumed., effect: write, inputs: {project: string}}
project-close: {description: Close a project for good and archive its records., effect: destructive, inputs: {project: string}}
project-burn: {description: Report of hours and fee spent against budget., effect: read, inputs: {project: string}}
drawing-list:
  description: Sheets in a project's drawing register.
  effect: read
  inputs: {project: string}
  outputs: {items: [{drawing: string, title: string}]}
drawing-issue: {description: Formally transmit a sheet to the contractor., effect: write, inputs: {drawing: string}}
drawing-withdraw: {description: Mark an issued sheet as not to be built from., effect: write, inputs: {drawing: string}}
drawing-plot: {description: Print a sheet in the office., effect: write, inputs: {drawing: string, "size?": A0|A1|A3}}
permit-status: {description: Where a project's planning application stands., effect: read, inputs: {project: string}}
permit-submit: {description: Lodge a project's planning application with the authority., effect: write, inputs: {project: string}}
survey-order: {description: Commission a measured survey of a project's site., effect: write, inputs: {project: string}}
sample-request: {description: Ask a manufacturer for a material sample., effect: write, inputs: {material: string}}
fee-bill: {description: Invoice the client for the completed work stage., effect: write, inputs: {project: string}}
fee-remind: {description: Send a client a reminder letter about unpaid fees., effect: write, inputs: {client: string}}
person-find:
  description: Look up a colleague.
  effect: read
  inputs: {q: string}
  outputs: {items: [{person: string, name: string}]}
time-log: {description: Add the caller's hours to a project., effect: write, inputs: {project: string, hours: number}}
leave-balance: {description: Holiday days a colleague has left., effect: read, inputs: {person: string}}
leave-list:
  description: A colleague's requested and booked leave.
  effect: read
  inputs: {person: string}
  outputs: {items: [{leave: string, from: date}]}
leave-grant: {description: Approve requested leave., effect: write, inputs: {leave: string}}
leave-cancel: {description: Remove booked leave., effect: write, inputs: {leave: string}}
gear-reserve: {description: "Reserve shared equipment: laser scanner, drone, camera or pool car.", effect: write, inputs: {gear: string, day: date}}
licence-buy: {description: Purchase a software seat for a colleague., effect: write, inputs: {person: string, software: string}}
