getShops:
  description: GET /shops
  effect: read
  outputs: {items: [{shopId: string, name: string, managerId: string}]}
patchShopsByIdHours:
  description: PATCH /shops/{id}/hours - opening times of a bakery branch
  effect: write
  inputs: {shopId: string, hours: string}
getProducts:
  description: GET /products - breads, cakes and pastries
  effect: read
  inputs: {"q?": string}
  outputs: {items: [{productId: string, name: string, price: number}]}
getProductsByIdAllergens:
  description: GET /products/{id}/allergens
  effect: read
  inputs: {productId: string}
putBakePlan:
  description: PUT /bake-plan - daily quantity of a product for a shop
  effect: write
  inputs: {shopId: string, productId: string, quantity: integer}
postWaste:
  description: POST /waste - log unsold or spoiled goods
  effect: write
  inputs: {productId: string, quantity: integer}
getCustomers:
  description: GET /customers - search private and wholesale customers
  effect: read
  inputs: {q: string}
  outputs: {items: [{customerId: string, name: string, phone: string}]}
patchCustomersById:
  description: PATCH /customers/{id} - contact details
  effect: write
  inputs: {customerId: string, "phone?": string, "address?": string, "email?": string}
postCustomersByIdMessages:
  description: POST /customers/{id}/messages - SMS or email
  effect: write
  inputs: {customerId: string, channel: sms|email, text: string}
getCustomersByIdOrders:
  description: GET /customers/{id}/orders
  effect: read
  inputs: {customerId: string}
  outputs: {items: [{orderId: string, summary: string, day: date, deliveryId: string}]}
postOrders:
  description: POST /orders - new pre-order
  effect: write
  inputs: {customerId: string, items: string, day: date}
deleteOrdersById:
  description: DELETE /orders/{id}
  effect: destructive
  inputs: {orderId: string}
postOrdersByIdComments:
  description: POST /orders/{id}/comments - remark for the bakehouse
  effect: write
  inputs: {orderId: string, text: string}
getDeliveriesById:
  description: GET /deliveries/{id} - van position and arrival time
  effect: read
  inputs: {deliveryId: string}
postTastings:
  description: POST /tastings - book a cake tasting appointment
  effect: write
  inputs: {customerId: string, start: datetime}
getStaff:
  description: GET /staff - employees with role and phone
  effect: read
  inputs: {"q?": string}
  outputs: {items: [{staffId: string, name: string, role: string}]}
getDocuments:
  description: GET /documents - recipes, hygiene reports, contracts
  effect: read
  inputs: {"q?": string}
  outputs: {items: [{documentId: string, title: string}]}
putDocumentsByIdReaders:
  description: PUT /documents/{id}/readers - allow an employee
  effect: write
  inputs: {documentId: string, staffId: string}
deleteDocumentsByIdReaders:
  description: DELETE /documents/{id}/readers - lock an employee out
  effect: write
  inputs: {documentId: string, staffId: string}
postIssues:
  description: POST /issues - report a fault in a shop
  effect: write
  inputs: {shopId: string, text: string}
putIssuesByIdAssignee:
  description: PUT /issues/{id}/assignee
  effect: write
  inputs: {issueId: string, staffId: string}
getCustomersByIdInvoices:
  description: GET /customers/{id}/invoices
  effect: read
  inputs: {customerId: string}
  outputs: {items: [{invoiceId: string, month: string, open: number}]}
postInvoicesByIdPayments:
  description: POST /invoices/{id}/payments - money received
  effect: write
  inputs: {invoiceId: string, "amount?": number}
postInvoicesByIdReminders:
  description: POST /invoices/{id}/reminders - formal overdue notice
  effect: write
  inputs: {invoiceId: string}
