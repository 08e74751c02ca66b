GetPrinters:
  description: List the printers of the farm and whether each is idle, busy or offline.
  effect: read
  outputs: {printers: [{printerId: string, name: string, state: string}]}
GetPrintersIdTelemetry:
  description: Nozzle and bed temperatures and fan speed.
  effect: read
  inputs: {printerId: string}
  outputs: {nozzleC: number, bedC: number, fanPct: integer}
GetPrintersIdCamera:
  description: A still from the printer's camera.
  effect: read
  inputs: {printerId: string}
  outputs: {imageUrl: string}
PostPrintersIdPreheat:
  description: Heat nozzle and bed for a material.
  effect: write
  inputs: {printerId: string, material: string}
PostPrintersIdLevel:
  description: Run automatic bed levelling.
  effect: write
  inputs: {printerId: string}
PutPrintersIdMaintenance:
  description: Take a printer out of service or return it. No jobs are assigned to it while it is out.
  effect: write
  inputs: {printerId: string, outOfService: boolean}
GetPrintersPrinterJobs:
  description: The running and waiting jobs of one printer, with time remaining.
  effect: read
  inputs: {printerId: string}
  outputs: {jobs: [{jobId: string, title: string, state: string, minutesLeft: integer}]}
PostJobs:
  description: Queue a print of a library file. Without a printer the first free one takes it.
  effect: write
  inputs: {fileId: string, "printerId?": string, "copies?": integer}
  outputs: {jobId: string}
PostJobsIdPause:
  description: Suspend a print so that it can continue later.
  effect: write
  inputs: {jobId: string}
PostJobsIdResume:
  description: Continue a suspended print.
  effect: write
  inputs: {jobId: string}
PostJobsIdCancel:
  description: Abandon a job. The partial print is scrap.
  effect: destructive
  inputs: {jobId: string}
PatchJobsIdPriority:
  description: Move a waiting job up or down the queue.
  effect: write
  inputs: {jobId: string, position: integer}
GetFiles:
  description: Search the model library.
  effect: read
  inputs: {"search?": string}
  outputs: {files: [{fileId: string, name: string}]}
PostFiles:
  description: Upload a model to the library without printing it.
  effect: write
  inputs: {path: string}
  outputs: {fileId: string}
GetFilesIdEstimate:
  description: Predicted print time and filament weight.
  effect: read
  inputs: {fileId: string}
  outputs: {minutes: integer, grams: number}
GetSpools:
  description: Filament in stock.
  effect: read
  inputs: {"material?": string, "color?": string}
  outputs: {spools: [{spoolId: string, material: string, color: string, gramsLeft: number}]}
PutSpoolsIdPrinter:
  description: Record that a spool is loaded on a printer.
  effect: write
  inputs: {spoolId: string, printerId: string}
