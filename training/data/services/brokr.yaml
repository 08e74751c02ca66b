searchInstruments:
  description: Find a stock or fund by name or theme and return its ticker.
  effect: read
  inputs: {query: string}
  outputs: {matches: [{ticker: string, name: string}]}
getQuote:
  description: Current bid and ask.
  effect: read
  inputs: {ticker: string}
  outputs: {bid: number, ask: number}
getPriceHistory:
  description: Past closing prices over a period.
  effect: read
  inputs: {ticker: string, "from?": date}
  outputs: {closes: [{day: date, price: number}]}
listAccounts:
  description: Your brokerage accounts with nickname, type and cash balance.
  effect: read
  outputs: {accounts: [{accountId: string, nickname: string, cash: number}]}
listPositions:
  description: Holdings in an account with unrealised gain.
  effect: read
  inputs: {accountId: string}
  outputs: {positions: [{positionId: string, name: string, gain: number}]}
closePosition:
  description: Sell an entire holding at market.
  effect: destructive
  inputs: {positionId: string}
placeBuyOrder:
  description: Buy shares at market or at a limit. Uses the default account.
  effect: write
  inputs: {ticker: string, quantity: number, "limit?": number}
placeSellOrder:
  description: Sell a given number of shares at market or at a limit.
  effect: write
  inputs: {ticker: string, quantity: number, "limit?": number}
listOpenOrders:
  description: Unfilled orders of an account.
  effect: read
  inputs: {accountId: string}
  outputs: {orders: [{orderId: string, name: string, side: string}]}
amendOrder:
  description: Change the limit or size of an unfilled order.
  effect: write
  inputs: {orderId: string, "limit?": number, "quantity?": number}
cancelOrder:
  description: Withdraw an unfilled order.
  effect: destructive
  inputs: {orderId: string}
depositCash:
  description: Move money in from your linked bank.
  effect: write
  inputs: {accountId: string, amount: number}
withdrawCash:
  description: Move money out to your linked bank.
  effect: write
  inputs: {accountId: string, amount: number}
getTaxStatement:
  description: Yearly report of realised gains, dividends and withheld tax.
  effect: read
  inputs: {accountId: string, year: integer}
  outputs: {url: string}
createPriceAlert:
  description: Notify you when a price crosses a level. Does not trade.
  effect: write
  inputs: {ticker: string, level: number}
listDividends:
  description: Past and announced payouts per share of a security.
  effect: read
  inputs: {ticker: string}
  outputs: {payouts: [{day: date, amount: number}]}
