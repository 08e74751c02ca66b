inspection_find:
  description: Find inspections of manufactured parts by part number or manufacturing order.
  effect: read
  inputs:
    part_no?: string
    mo_no?: string
    verdict?: pending|pass|fail
  outputs: {inspections: [{inspection_id: string, part_no: string, mo_no: string, stage: string, verdict: string, opened_on: date}]}

inspection_start:
  description: Start a dimensional and visual inspection of pieces from a manufacturing order.
  effect: write
  inputs:
    mo_no: string
    stage: first_article|in_process|final
    pieces: integer 1..
  outputs: {inspection_id: string, features: [{feature_id: string, name: string}]}

inspection_results:
  description: Get the dimensions measured in a production inspection against their tolerances.
  effect: read
  inputs:
    inspection_id: string
  outputs: {verdict: string, measurements: [{feature_id: string, gauge_id: string, value_mm: number, lower_mm: number, upper_mm: number, in_tolerance: boolean}]}

inspection_measure:
  description: Enter one measured dimension in an open production inspection.
  effect: write
  inputs:
    inspection_id: string
    feature_id: string
    value: number
    unit: mm|um|inch
    gauge_id: string
  outputs: {in_tolerance: boolean, measurements_left: integer}

inspection_sign:
  description: Sign the verdict of a production inspection.
  effect: write
  inputs:
    inspection_id: string
    verdict: pass|fail
    remark?: string
  outputs: {signed_by: string, signed_at: datetime}

inspection_void:
  description: Void a production inspection and permanently strike out its measurements.
  effect: destructive
  inputs:
    inspection_id: string
    reason: string
  outputs: {measurements_struck: integer}

control_plan_get:
  description: Get the features to check on a manufactured part, with tolerances and frequency.
  effect: read
  inputs:
    part_no: string
  outputs: {features: [{feature_id: string, name: string, nominal_mm: number, tolerance_mm: number, gauge_type: string, every_nth_piece: integer}]}

sampling_size:
  description: Work out how many pieces of a production batch to inspect and how many may fail.
  effect: read
  inputs:
    batch_pieces: integer 2..
    aql_percent: number (acceptable quality limit)
    rigour?: reduced|normal|tightened = normal
  outputs: {inspect: integer, accept_up_to: integer}

spc_chart:
  description: Get the control chart and process capability of one feature of a part.
  effect: read
  inputs:
    feature_id: string
    subgroups?: integer 5..200 = 25
  outputs: {mean_mm: number, ucl_mm: number, lcl_mm: number, cpk: number, out_of_control: [{at: datetime, rule: string}]}

ncr_raise:
  description: Raise a nonconformance report on a failed production inspection, leaving stock untouched.
  effect: write
  inputs:
    inspection_id: string
    defect: string
    severity: minor|major|critical
  outputs: {ncr_id: string, review_by: date}

ncr_list:
  description: List nonconformance reports on manufactured parts.
  effect: read
  inputs:
    part_no?: string
    open_only?: boolean = true
  outputs: {reports: [{ncr_id: string, inspection_id: string, part_no: string, defect: string, severity: string, capa_id: string}]}

ncr_concede:
  description: Grant a concession to use out-of-tolerance pieces as they are.
  effect: write
  inputs:
    ncr_id: string
    max_pieces: integer 1..
    justification: string
  outputs: {concession_id: string, expires_on: date}

capa_open:
  description: Open a corrective action to keep a production defect from recurring.
  effect: write
  inputs:
    ncr_id: string
    root_cause: string
    action: string
    verify_by: date
  outputs: {capa_id: string}

gauge_list:
  description: List the shop-floor measuring gauges and when each is due for calibration.
  effect: read
  inputs:
    type?: caliper|micrometer|plug|torque|cmm
    due_before?: date
  outputs: {gauges: [{gauge_id: string, type: string, workcell: string, calibration_due: date}]}

gauge_check_out:
  description: Lend a shop-floor gauge to a production workcell.
  effect: write
  inputs:
    gauge_id: string
    workcell: string
    return_by?: datetime
  outputs: {gauge_id: string, calibration_due: date}

gauge_calibrate:
  description: Record the calibration of a shop-floor gauge against a reference standard.
  effect: write
  inputs:
    gauge_id: string
    error_percent: number (of full scale)
    valid_months?: integer 1..36 = 12
  outputs: {passed: boolean, calibration_due: date, suspect_inspection_ids: "string[]"}

gauge_condemn:
  description: Condemn a worn shop-floor gauge so that it can never be used again.
  effect: destructive
  inputs:
    gauge_id: string
  outputs: {gauge_id: string, condemned_on: date}

conformity_certificate:
  description: Get the certificate of conformity for a manufacturing order that passed final inspection.
  effect: read
  inputs:
    mo_no: string
  outputs: {certificate_no: string, inspection_id: string, pdf_url: string}
