farmLookup: {description: Find the dairy co-operative's member farms., effect: read, inputs: {q: string}}
farmDeliveries: {description: List a farm's milk deliveries with their ids., effect: read, inputs: {farmId: string}}
farmPauseCollection: {description: Stop the tanker calling at a farm for a while., effect: write, inputs: {farmId: string, "until?": date}}
farmEndMembership: {description: End a farm's membership permanently., effect: destructive, inputs: {farmId: string}}
farmWarningLetter: {description: Send a farm a formal warning., effect: write, inputs: {farmId: string, reason: string}}
farmAdvance: {description: Pay a farm part of its milk money early., effect: write, inputs: {farmId: string, amount: number}}
deliveryTestResults: {description: "Fat, protein and cell count of a delivery.", effect: read, inputs: {deliveryId: string}}
deliveryCorrectVolume: {description: Amend recorded litres., effect: write, inputs: {deliveryId: string, litres: number}}
deliveryReject: {description: Refuse a delivery. It is not paid for., effect: destructive, inputs: {deliveryId: string}}
cheeseLookup: {description: Find maturing cheese lots., effect: read, inputs: {q: string}}
cheeseAgeLonger: {description: Extend maturation., effect: write, inputs: {lotId: string, weeks: integer}}
cheeseMarkReady: {description: Release a lot for sale., effect: write, inputs: {lotId: string}}
cheeseRecall: {description: Call a sold lot back from shops., effect: destructive, inputs: {lotId: string}}
caveClimate: {description: Ripening cellar readings., effect: read}
machineRepair: {description: Call an engineer to a broken machine., effect: write, inputs: {machine: string}}
machineDeepClean: {description: Schedule a full sanitation of a machine., effect: write, inputs: {machine: string}}
workerLookup: {description: Find employees., effect: read, inputs: {q: string}}
workerOffSick: {description: Record illness., effect: write, inputs: {workerId: string}}
workerSwapRequests: {description: List a worker's shift swap requests with their ids., effect: read, inputs: {workerId: string}}
swapApprove: {description: Allow a shift swap., effect: write, inputs: {swapId: string}}
suppliesBuy: {description: Order ingredients or packaging., effect: write, inputs: {item: string}}
yieldReport: {description: Cheese made per litre of milk in a period., effect: read, inputs: {period: string}}
