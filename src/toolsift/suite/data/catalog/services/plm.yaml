QueryPartDesigns:
  description: Find engineering part designs by words in their title, returning the current revision of each.
  effect: read
  inputs:
    Title: string
    Phase?: Concept|Prototype|Production|Obsolete
  outputs: {Designs: [{PartNumber: string, Title: string, Revision: string, Phase: string}]}

DescribePartDesign:
  description: Return the material, mass and CAD lock of a part design at one revision.
  effect: read
  inputs:
    PartNumber: string
    Revision?: string (latest if omitted)
  outputs: {Title: string, Revision: string, Phase: string, Material: string, MassGrams: number, DrawingNumber: string, LockedBy: string}

CreatePartDesign:
  description: Allocate an engineering part number and start its first draft revision.
  effect: write
  inputs:
    Title: string
    Discipline: Mechanical|Electrical|Firmware|Packaging
    Sourcing: Make|Buy
    Material?: string
  outputs: {PartNumber: string, Revision: string}

RevisePartDesign:
  description: Start a new draft revision of a released part design under a change order.
  effect: write
  inputs:
    PartNumber: string
    EcoNumber: string
  outputs: {PartNumber: string, Revision: string}

DiscardDraftRevision:
  description: Permanently discard an unreleased revision of a part design along with its CAD changes.
  effect: destructive
  inputs:
    PartNumber: string
    Revision: string
  outputs: {PartNumber: string, CurrentRevision: string}

SetCadLock:
  description: Lock a part's CAD model for your exclusive editing, or release the lock.
  effect: write
  inputs:
    PartNumber: string
    Locked: boolean
  outputs: {LockedBy: string, ModelVersion: integer}

ExpandBom:
  description: Return the engineering bill of materials of an assembly down to a given depth.
  effect: read
  inputs:
    AssemblyNumber: string
    Levels?: integer 1..12 = 1
  outputs: {Lines: [{Level: integer, PartNumber: string, Revision: string, Quantity: number, Unit: string}]}

PutBomLine:
  description: Add a component to a draft assembly's bill of materials, or change how much of it the design calls for.
  effect: write
  inputs:
    AssemblyNumber: string
    PartNumber: string
    Quantity: number 0..
    Unit?: Each|Gram|Millimetre|Millilitre = Each
  outputs: {FindNumber: integer, AssemblyRevision: string}

WhereUsed:
  description: List every assembly whose design includes a given part.
  effect: read
  inputs:
    PartNumber: string
  outputs: {Assemblies: [{AssemblyNumber: string, Title: string, Revision: string, Quantity: number}]}

CompareRevisions:
  description: Show the attributes and components that differ between two revisions of a part design.
  effect: read
  inputs:
    PartNumber: string
    Older: string
    Newer: string
  outputs: {Differences: [{Field: string, Before: string, After: string}]}

ListChangeOrders:
  description: List engineering change orders, optionally only those that affect one part.
  effect: read
  inputs:
    PartNumber?: string
    Stage?: InReview|Approved|Rejected|Released
  outputs: {ChangeOrders: [{EcoNumber: string, Summary: string, Stage: string, VotesOutstanding: integer}]}

RaiseChangeOrder:
  description: Raise an engineering change order and put it before the change board.
  effect: write
  inputs:
    Summary: string
    PartNumbers: string[]
    Driver: Safety|Cost|Defect|Obsolescence|Feature
  outputs: {EcoNumber: string, Stage: string}

VoteOnChangeOrder:
  description: Cast your change board vote on an engineering change order under review.
  effect: write
  inputs:
    EcoNumber: string
    Vote: Approve|Reject|Abstain
    Rationale?: string
  outputs: {Stage: string, VotesOutstanding: integer}

ReleaseChangeOrder:
  description: Release an approved change order so that its revisions govern production from a given date.
  effect: write
  inputs:
    EcoNumber: string
    EffectiveDate: date
  outputs: {Released: [{PartNumber: string, Revision: string}]}

ObsoletePartDesign:
  description: Irrevocably mark a part design obsolete, barring it from all new assemblies.
  effect: destructive
  inputs:
    PartNumber: string
    EcoNumber: string
    SupersededBy?: string (successor part number)
  outputs: {Phase: string, AssembliesAffected: integer}

CheckSubstanceCompliance:
  description: Check the declared materials of a design against a restricted-substance regulation.
  effect: read
  inputs:
    PartNumber: string
    Regulation: RoHS|REACH|Prop65
  outputs: {Compliant: boolean, Breaches: [{PartNumber: string, Substance: string, Ppm: number}]}
