GetAccounts: {description: "Enumerates subaccount resources subordinate to the authenticated principal, filterable by friendly name.", effect: read, inputs: {"name?": string}, outputs: {accounts: [{accountId: string, name: string}]}}
PostAccounts: {description: "Instantiates a subaccount as a segregated tenancy and metering boundary.", effect: write, inputs: {name: string}, outputs: {accountId: string}}
PostAccountsAccount: {description: "Mutates the friendly name or lifecycle state of a subaccount. Suspension inhibits all origination and is reversible.", effect: write, inputs: {accountId: string, "name?": string, "status?": active|suspended}}
DeleteAccountsAccount: {description: "Irrevocably decommissions a subaccount and all subordinate resources.", effect: destructive, inputs: {accountId: string}}
GetAccountsAccountBalance: {description: "Retrieves the residual prepaid credit position of a subaccount.", effect: read, inputs: {accountId: string}, outputs: {amount: number}}
PostAccountsAccountBalance: {description: "Replenishes prepaid credit against the stored funding instrument.", effect: write, inputs: {accountId: string, amount: number}}
GetAccountsAccountUsage: {description: "Returns rated consumption aggregates per billable category for an interval.", effect: read, inputs: {accountId: string, "from?": date}}
PostAccountsAccountUsageTriggers: {description: "Registers a threshold whose traversal by rated consumption emits a notification.", effect: write, inputs: {accountId: string, threshold: number}}
GetAvailableNumbers: {description: "Queries unallocated DID inventory by rate center, NPA or digit pattern.", effect: read, inputs: {"locality?": string, "pattern?": string}, outputs: {results: [{inventoryId: string, e164: string}]}}
PostNumbers: {description: "Provisions a DID from unallocated inventory. A monthly recurring charge accrues.", effect: write, inputs: {inventoryId: string}, outputs: {numberId: string}}
GetNumbers: {description: "Enumerates provisioned DIDs by label, E.164 address or owning subaccount.", effect: read, inputs: {"q?": string, "accountId?": string}, outputs: {numbers: [{numberId: string, e164: string, label: string, accountId: string}]}}
PostNumbersNumber: {description: "Mutates the label or unconditional diversion target of a provisioned DID.", effect: write, inputs: {numberId: string, "label?": string, "divertTo?": string}}
PostNumbersNumberRelease: {description: "Relinquishes a DID to the carrier aging pool and terminates recurring charges.", effect: destructive, inputs: {numberId: string}}
PostNumbersNumberCnam: {description: "Submits the calling party name presentation string to the LIDB.", effect: write, inputs: {numberId: string, displayName: string}}
PostNumbersNumberE911: {description: "Associates a dispatchable civic location with a DID for PSAP routing.", effect: write, inputs: {numberId: string, address: string}}
GetNumbersNumberVoicemails: {description: "Enumerates audio deposits in the mailbox attached to a DID.", effect: read, inputs: {numberId: string}, outputs: {voicemails: [{voicemailId: string, from: string}]}}
DeleteNumbersNumberVoicemailsVoicemail: {description: "Expunges a single mailbox deposit.", effect: destructive, inputs: {voicemailId: string}}
PostNumbersNumberGreeting: {description: "Replaces the synthesized no-answer announcement of the mailbox.", effect: write, inputs: {numberId: string, text: string}}
GetCalls: {description: "Enumerates call detail records for active and completed legs.", effect: read, inputs: {"party?": string, "numberId?": string, "date?": date}, outputs: {calls: [{callId: string, from: string, status: string}]}}
PostCalls: {description: "Originates an outbound voice leg toward the PSTN.", effect: write, inputs: {to: string, "say?": string}, outputs: {callId: string}}
PostCallsCallTerminate: {description: "Tears down an established leg by issuing a SIP BYE.", effect: write, inputs: {callId: string}}
PostCallsCallRefer: {description: "Performs an unattended transfer of an established leg through SIP REFER.", effect: write, inputs: {callId: string, to: string}}
GetCallsCallQuality: {description: "Retrieves RTP telemetry for a leg, comprising MOS, jitter and packet loss.", effect: read, inputs: {callId: string}}
GetCallsCallRecordings: {description: "Enumerates media captures persisted for a leg.", effect: read, inputs: {callId: string}, outputs: {recordings: [{recordingId: string, url: string}]}}
PostCallsCallRecordings: {description: "Commences dual-channel media capture on an established leg.", effect: write, inputs: {callId: string}, outputs: {recordingId: string}}
DeleteRecordingsRecording: {description: "Expunges a persisted media capture.", effect: destructive, inputs: {recordingId: string}}
PostRecordingsRecordingTranscriptions: {description: "Submits a media capture for diarized automatic speech recognition.", effect: write, inputs: {recordingId: string}}
GetMessages: {description: "Enumerates MO and MT short message records with DLR disposition.", effect: read, inputs: {"party?": string, "q?": string}, outputs: {messages: [{messageId: string, body: string, status: string}]}}
PostMessages: {description: "Submits an MT short message to the SMSC for immediate or deferred dispatch.", effect: write, inputs: {to: string, body: string, "sendAt?": datetime}, outputs: {messageId: string}}
PostMessagesMessageCancel: {description: "Withdraws a deferred message prior to SMSC submission.", effect: write, inputs: {messageId: string}}
PostMessagesMessageRedact: {description: "Nullifies the payload of a message while preserving its detail record.", effect: destructive, inputs: {messageId: string}}
GetPortOrders: {description: "Enumerates LNP orders with losing carrier and FOC status.", effect: read, outputs: {orders: [{portId: string, e164: string, carrier: string, focDate: date}]}}
PostPortOrders: {description: "Initiates inbound local number portability from a losing carrier.", effect: write, inputs: {e164: string, carrier: string}, outputs: {portId: string}}
PostPortOrdersPortOrder: {description: "Supplements a pending LNP order with a revised cutover date or transfer PIN.", effect: write, inputs: {portId: string, "focDate?": date, "pin?": string}}
PostPortOrdersPortOrderCancel: {description: "Rescinds a pending LNP order. Service remains with the incumbent carrier.", effect: destructive, inputs: {portId: string}}
GetDenylistEntries: {description: "Enumerates originating ANIs subject to ingress rejection.", effect: read, outputs: {entries: [{entryId: string, e164: string}]}}
PostDenylistEntries: {description: "Subjects an originating ANI to ingress rejection.", effect: write, inputs: {e164: string}, outputs: {entryId: string}}
DeleteDenylistEntriesEntry: {description: "Revokes an ingress rejection rule.", effect: destructive, inputs: {entryId: string}}
