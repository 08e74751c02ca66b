custFind: {description: Customer lookup by name or phone., effect: read, inputs: {q: string}}
custAdd: {description: Register new customer., effect: write, inputs: {name: string, "phone?": string}}
custUpd: {description: "Change a customer's phone, address or allergies.", effect: write, inputs: {cid: string, "phone?": string, "addr?": string, "allergies?": "string[]"}}
rxLs: {description: Prescriptions of a customer., effect: read, inputs: {cid: string}}
rxGet: {description: "One prescription: status, directions, refills left.", effect: read, inputs: {rx: string}}
rxRefill: {description: Queue one refill., effect: write, inputs: {rx: string}}
rxAuto: {description: Switch automatic refills on or off., effect: write, inputs: {rx: string, enabled: boolean}}
rxRenewReq: {description: Ask the prescriber to renew an expired or used-up prescription., effect: write, inputs: {rx: string}}
rxXfer: {description: Transfer prescription to another pharmacy., effect: write, inputs: {rx: string, dest: string}}
rxVoid: {description: Void prescription permanently., effect: destructive, inputs: {rx: string}}
rxDeliv: {description: Courier a filled prescription home., effect: write, inputs: {rx: string, "day?": date}}
drugSrch: {description: Search the drug catalogue by brand or ingredient. Gives SKUs., effect: read, inputs: {q: string}}
drugIx: {description: Check interactions between drugs., effect: read, inputs: {skus: "string[]"}}
stkGet: {description: Quantity on hand., effect: read, inputs: {sku: string}}
stkOrd: {description: Order from wholesaler., effect: write, inputs: {sku: string, qty: integer}}
lotLs: {description: Batches of a product with expiry dates., effect: read, inputs: {sku: string}}
lotQuar: {description: Quarantine a batch so it cannot be sold., effect: write, inputs: {lot: string}}
