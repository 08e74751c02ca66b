searchCustomers:
  description: Returns customer objects matching a name or email address.
  effect: read
  inputs: {query: string}
  outputs: {data: [{customerId: string, name: string}]}
retrieveCustomer:
  description: Returns the address, tax number and credit balance of a customer.
  effect: read
  inputs: {customerId: string}
  outputs: {name: string, email: string, address: string, taxNumber: string, credit: number}
createCustomer:
  description: Creates a customer object.
  effect: write
  inputs: {name: string, email: string}
  outputs: {customerId: string}
updateCustomer:
  description: Updates the specified customer. Omitted parameters remain unchanged.
  effect: write
  inputs: {customerId: string, "email?": string, "address?": string, "taxNumber?": string}
deleteCustomer:
  description: Permanently deletes a customer and all associated personal data.
  effect: destructive
  inputs: {customerId: string}
listCustomerSubscriptions:
  description: Returns the subscriptions of a customer with status and renewal date.
  effect: read
  inputs: {customerId: string}
  outputs: {data: [{subscriptionId: string, planId: string, status: string, renews: date}]}
createCustomerSubscription:
  description: Subscribes a customer to a price.
  effect: write
  inputs: {customerId: string, priceId: string}
  outputs: {subscriptionId: string}
listCustomerInvoices:
  description: Returns the invoices issued to a customer, most recent first.
  effect: read
  inputs: {customerId: string}
  outputs: {data: [{invoiceId: string, total: number, status: string, date: date}]}
listCustomerPaymentMethods:
  description: Returns the payment instruments stored for a customer.
  effect: read
  inputs: {customerId: string}
  outputs: {data: [{methodId: string, brand: string, last4: string, expires: date}]}
deleteCustomerPaymentMethod:
  description: Detaches a stored payment instrument.
  effect: destructive
  inputs: {methodId: string}
updateSubscription:
  description: Changes the seat quantity or price of a subscription.
  effect: write
  inputs: {subscriptionId: string, "seats?": integer, "priceId?": string}
pauseSubscription:
  description: Suspends collection on a subscription without terminating it.
  effect: write
  inputs: {subscriptionId: string, "until?": date}
resumeSubscription:
  description: Reinstates collection on a paused subscription.
  effect: write
  inputs: {subscriptionId: string}
cancelSubscription:
  description: Terminates a subscription.
  effect: destructive
  inputs: {subscriptionId: string}
listSubscriptionUsageRecords:
  description: Returns the metered consumption reported for a subscription.
  effect: read
  inputs: {subscriptionId: string}
  outputs: {data: [{metric: string, quantity: number, date: date}]}
createSubscriptionUsageRecord:
  description: Reports metered consumption for a subscription.
  effect: write
  inputs: {subscriptionId: string, metric: string, quantity: number}
createSubscriptionDiscount:
  description: Applies an existing coupon to a subscription.
  effect: write
  inputs: {subscriptionId: string, couponId: string}
listPlans:
  description: Returns all plans in the product catalogue.
  effect: read
  outputs: {data: [{planId: string, name: string}]}
retrievePlan:
  description: Returns the entitlements and trial length of a plan.
  effect: read
  inputs: {planId: string}
  outputs: {name: string, features: "string[]", trialDays: integer}
listPlanPrices:
  description: Returns the prices of a plan by currency and interval.
  effect: read
  inputs: {planId: string}
  outputs: {data: [{priceId: string, amount: number, currency: string, interval: string}]}
createPlanPrice:
  description: Adds a price to a plan.
  effect: write
  inputs: {planId: string, amount: number, currency: string, interval: month|year}
  outputs: {priceId: string}
retrieveInvoice:
  description: Returns the line items and tax breakdown of an invoice.
  effect: read
  inputs: {invoiceId: string}
  outputs: {customerId: string, subscriptionId: string, lines: "string[]", tax: number}
sendInvoice:
  description: Delivers an invoice to the customer by email.
  effect: write
  inputs: {invoiceId: string}
voidInvoice:
  description: Marks an unpaid invoice as void. This cannot be reversed.
  effect: destructive
  inputs: {invoiceId: string}
listInvoicePayments:
  description: Returns the charge attempts of an invoice with failure reasons.
  effect: read
  inputs: {invoiceId: string}
  outputs: {data: [{paymentId: string, status: string, failure: string, methodId: string}]}
createPaymentRefund:
  description: Refunds a settled payment in whole or in part.
  effect: write
  inputs: {paymentId: string, "amount?": number}
  outputs: {refundId: string}
listCoupons:
  description: Returns all coupons with redemption counts.
  effect: read
  outputs: {data: [{couponId: string, code: string, percent: number, redeemed: integer}]}
createCoupon:
  description: Creates a redeemable coupon.
  effect: write
  inputs: {code: string, percent: number}
  outputs: {couponId: string}
deleteCoupon:
  description: Deletes a coupon so that it can no longer be redeemed.
  effect: destructive
  inputs: {couponId: string}
