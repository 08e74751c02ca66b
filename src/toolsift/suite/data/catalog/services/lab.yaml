registerSample:
  description: Log a sample that has newly arrived at the lab.
  effect: write
  inputs:
    label: string
    material: string
    volumeUl: number (microlitres)
  outputs: {sampleUid: string, label: string, receivedAt: datetime}

findSamples:
  description: Find lab samples by label, batch or study.
  effect: read
  inputs:
    term: string
  outputs: {samples: [{sampleUid: string, label: string, batch: string, study: string, material: string, volumeUl: number, storage: string, collectedOn: date, parentSampleUid: string, lastRunUid: string}]}

getCustodyLog:
  description: Show who has signed for a sample, and when.
  effect: read
  inputs:
    sampleUid: string
  outputs: {sampleUid: string, handovers: [{releasedBy: string, receivedBy: string, at: datetime}]}

aliquotSample:
  description: Split portions of equal volume off a sample into new tubes.
  effect: write
  inputs:
    sampleUid: string
    volumeUl: number (microlitres per tube)
    tubes?: integer = 1
  outputs: {sourceSampleUid: string, aliquotUids: "string[]", remainingUl: number}

printTubeLabels:
  description: Print barcode stickers for a sample's tubes.
  effect: write
  inputs:
    sampleUid: string
    copies?: integer = 1
  outputs: {printJobUid: string, sampleUid: string, copies: integer}

storeSample:
  description: Move a sample to other storage, keeping it for later use.
  effect: write
  inputs:
    sampleUid: string
    storage: ambient|fridge|minus20|minus80|quarantine
  outputs: {sampleUid: string, storage: string, rack: string, position: string}

getFreezerLog:
  description: Get the temperature history of the lab's cold storage.
  effect: read
  inputs:
    storage: fridge|minus20|minus80
    day: date
  outputs: {minCelsius: number, maxCelsius: number, excursions: [{start: datetime, minutes: integer, peakCelsius: number}]}

discardSample:
  description: Have a sample physically destroyed and close its record.
  effect: destructive
  inputs:
    sampleUid: string
    reason?: string
  outputs: {sampleUid: string, disposalUid: string}

listWaterChecks:
  description: List the daily purity readings of the lab's water supply.
  effect: read
  inputs:
    since: date
  outputs: {checks: [{checkedOn: date, resistivityMohmCm: number, tocPpb: number, passed: boolean}]}

listInstruments:
  description: List lab instruments and their current state.
  effect: read
  inputs:
    type?: pcr|hplc|centrifuge|incubator|plate_reader
  outputs: {instruments: [{instrumentUid: string, name: string, type: string, room: string, state: string, currentRunUid: string, lastRunUid: string, custodianEmail: string}]}

listCalibrations:
  description: List the past calibrations of one lab instrument.
  effect: read
  inputs:
    instrumentUid: string
  outputs: {calibrations: [{calibrationUid: string, performedOn: date, driftPercent: number, passed: boolean, nextDueOn: date}]}

logCalibration:
  description: Record a completed calibration of a lab instrument.
  effect: write
  inputs:
    instrumentUid: string
    driftPercent: number
    passed: boolean
  outputs: {calibrationUid: string, instrumentUid: string, nextDueOn: date}

reserveInstrument:
  description: Reserve a time slot on a lab instrument without starting anything.
  effect: write
  inputs:
    instrumentUid: string
    start: datetime (local time)
    hours: number
  outputs: {reservationUid: string, instrumentUid: string, start: datetime, end: datetime}

cancelReservation:
  description: Free a reserved time slot on a lab instrument.
  effect: write
  inputs:
    reservationUid: string
  outputs: {reservationUid: string, instrumentUid: string}

listMethods:
  description: List the lab's validated analytical methods.
  effect: read
  inputs:
    analyte?: string
  outputs: {methods: [{methodUid: string, title: string, version: integer, analyte: string, detectionLimit: number, unit: string}]}

startRun:
  description: Start processing a sample on an instrument now.
  effect: write
  inputs:
    instrumentUid: string
    sampleUid: string
    durationSec?: integer
    tempCelsius?: number
  outputs: {runUid: string, instrumentUid: string, sampleUid: string, expectedEnd: datetime}

abortRun:
  description: Stop an instrument run midway and lose its partial data.
  effect: destructive
  inputs:
    runUid: string
  outputs: {runUid: string, instrumentUid: string, state: string}

getRun:
  description: Get the progress and measured results of an instrument run.
  effect: read
  inputs:
    runUid: string
  outputs: {runUid: string, state: string, instrumentUid: string, sampleUid: string, controlSampleUid: string, operatorEmail: string, qcPassed: boolean, results: [{analyte: string, value: number, unit: string}]}
