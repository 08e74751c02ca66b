holdings:
  description: Token balances of the wallet.
  effect: read
  outputs: {tokens: [{symbol: string, amount: number}]}
receive_address:
  description: The wallet's own address and QR code for incoming funds.
  effect: read
  outputs: {address: string, qr: string}
resolve_handle:
  description: Turn a name ending in .sx or a saved contact into an address.
  effect: read
  inputs: {handle: string}
  outputs: {address: string}
transfer:
  description: Send tokens to a raw address. This cannot be reversed once confirmed. Names are refused, so resolve them first. To move your own funds to another network use bridge.
  effect: destructive
  inputs: {address: string, symbol: string, amount: number}
  outputs: {tx: string}
swap_quote:
  description: Preview what an exchange of two tokens would yield. Nothing is traded.
  effect: read
  inputs: {sell: string, buy: string, amount: number}
  outputs: {receive: number, slippage: number}
swap:
  description: Exchange one token for another at the market rate.
  effect: write
  inputs: {sell: string, buy: string, amount: number}
  outputs: {tx: string}
bridge:
  description: Move own tokens to another chain.
  effect: write
  inputs: {symbol: string, amount: number, chain: string}
  outputs: {tx: string}
fee_gauge:
  description: Current network fees.
  effect: read
  outputs: {slow: number, fast: number}
activity:
  description: Past and pending transactions.
  effect: read
  inputs: {"since?": date}
  outputs: {items: [{tx: string, summary: string}]}
tx_receipt:
  description: Confirmations, fee paid and failure reason of one transaction.
  effect: read
  inputs: {tx: string}
  outputs: {confirmations: integer, fee: number, error: string}
bump_tx:
  description: Pay more to hurry a pending transaction.
  effect: write
  inputs: {tx: string}
allowances:
  description: Apps that are permitted to spend from this wallet.
  effect: read
  outputs: {grants: [{grant_id: string, app: string}]}
revoke:
  description: Cancel a spending permission.
  effect: write
  inputs: {grant_id: string}
stake:
  description: Lock tokens to earn rewards.
  effect: write
  inputs: {symbol: string, amount: number}
unstake:
  description: Release staked tokens.
  effect: write
  inputs: {symbol: string, amount: number}
