# Promotional calls in India. The rules come from secondary sources: have counsel confirm each one.
name: india
region: IN
numbers: '\+91[1-9]\d{9}'
zones: [Asia/Kolkata]

hours:
  dated: 2027-01-04
  basis: Where TRAI's default bands (10:00-21:00) and RBI's hours (09:00-19:00) overlap. The days are a house rule.
  open: 10:00-19:00
  quiet: 22:00-07:00
  days: [mon, tue, wed, thu, fri, sat]
  holidays: true
  closed_on: []

consent:
  dated: 2027-01-04
  basis: A promotional call needs explicit consent. Its age is a house rule.
  max_age_days: 180

scrub:
  dated: 2027-01-04
  basis: There is no public DND list, so the operator's scrub is the evidence. Its age is a house rule.
  max_age_days: 30

caller_id:
  dated: 2027-01-04
  basis: Promotional calls come from the 140 series.
  pattern: '(\+91|0)?140\d{7}'
  example: "+911400000000"

caps:
  dated: 2027-01-04
  basis: House rule.
  per_day: 1
  per_week: 3
  gap_minutes: 240

call_backs:
  dated: 2027-01-04
  basis: House rule, for a time that the person named.
  per_day: 2
  per_week: 4
  gap_minutes: 3
  on_closed_days: true
  tries: 2
  retry_minutes: 30

rests:
  dated: 2027-01-04
  basis: House rule.
  days:
    declined: 30
    converted: 30
    not_eligible: 90
    distress: 180
    wrong_number: 365
    follow_up: 7
    escalated: 7

retries:
  dated: 2027-01-04
  basis: House rule.
  tries: 3
  apart_minutes: 120
  after_minutes:
    busy: 30
    rejected: 2880
    no_answer: 240
    congestion: 15
    unknown: 240
    machine: 1440
    cut_short: 2880

call_register:
  dated: 2027-01-04
  basis: Some records must be kept for a year even after erasure is asked for.
  kept_days: 365
