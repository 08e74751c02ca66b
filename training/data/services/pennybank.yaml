ListAccounts:
  description: The customer's accounts with their current balances.
  effect: read
  outputs: {Accounts: [{AccountId: string, Nickname: string, Balance: number}]}
DownloadStatement:
  description: Official monthly statement of an account as a PDF.
  effect: read
  inputs: {AccountId: string, Month: string}
  outputs: {Url: string}
MoveBetweenAccounts:
  description: Move money between two of the customer's own accounts. Instant and free.
  effect: write
  inputs: {FromAccountId: string, ToAccountId: string, Amount: number}
SearchTransactions:
  description: Search booked transactions by merchant, amount or date. Covers all accounts unless one is given.
  effect: read
  inputs: {"Text?": string, "Since?": date, "AccountId?": string}
  outputs: {Transactions: [{TransactionId: string, Merchant: string, Amount: number}]}
DisputeTransaction:
  description: Contest a charge and ask for the money back. The card stays usable.
  effect: write
  inputs: {TransactionId: string, Reason: string}
CategorizeTransaction:
  description: Set the spending category of a transaction.
  effect: write
  inputs: {TransactionId: string, Category: string}
ListCards:
  description: Debit and credit cards with their status.
  effect: read
  outputs: {Cards: [{CardId: string, Kind: string, Last4: string, Frozen: boolean}]}
FreezeCard:
  description: Block a card temporarily. This can be undone.
  effect: write
  inputs: {CardId: string}
UnfreezeCard:
  description: Lift a temporary block.
  effect: write
  inputs: {CardId: string}
ReplaceCard:
  description: Cancel a card permanently and post a new one. Use for stolen or broken cards.
  effect: destructive
  inputs: {CardId: string}
SetCardLimit:
  description: Change the daily spending cap of a card.
  effect: write
  inputs: {CardId: string, Amount: number}
ListPayees:
  description: Saved recipients.
  effect: read
  outputs: {Payees: [{PayeeId: string, Name: string}]}
AddPayee:
  description: Save a new recipient. Sends no money.
  effect: write
  inputs: {Name: string, AccountNumber: string}
  outputs: {PayeeId: string}
SendPayment:
  description: Pay a saved recipient once. Uses the main account unless another is given.
  effect: write
  inputs: {PayeeId: string, Amount: number, "AccountId?": string}
ListStandingOrders:
  description: Recurring payments going out of one account.
  effect: read
  inputs: {AccountId: string}
  outputs: {Orders: [{OrderId: string, Reference: string, Amount: number}]}
CreateStandingOrder:
  description: Pay a saved recipient on a repeating schedule.
  effect: write
  inputs: {PayeeId: string, Amount: number, Every: week|month, "AccountId?": string}
CancelStandingOrder:
  description: Stop a recurring payment for good.
  effect: destructive
  inputs: {OrderId: string}
