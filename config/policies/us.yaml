# Sales calls in the United States. States add their own limits: have counsel confirm each rule.
name: us
region: US
numbers: '\+1[2-9]\d{9}'
# A number from elsewhere in the +1 plan has none of these zones, and is refused.
zones: [America/New_York, America/Chicago, America/North_Dakota/Center, America/Denver, America/Boise,
  America/Phoenix, America/Los_Angeles, America/Anchorage, America/Juneau, America/Adak, Pacific/Honolulu]

hours:
  dated: 2027-01-04
  basis: Calls are allowed 08:00-21:00 at the callee's location. The days are a house rule.
  open: 08:00-21:00
  quiet: 22:00-07:00
  days: [mon, tue, wed, thu, fri, sat]
  holidays: true
  closed_on: []

consent:
  dated: 2027-01-04
  basis: A sales call in an artificial voice needs prior written consent. Its age is a house rule.
  max_age_days: 180

scrub:
  dated: 2027-01-04
  basis: A list is checked against the national register at least every 31 days.
  max_age_days: 31

caller_id:
  dated: 2027-01-04
  basis: A sales call shows a number that can be rung back.
  pattern: '(\+1)?[2-9]\d{9}'
  example: "+12025550100"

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
  on_closed_days: false
  tries: 2
  retry_minutes: 30

rests:
  dated: 2027-01-04
  basis: House rule.
  days: {declined: 30, converted: 30, not_eligible: 90, distress: 180, wrong_number: 365, follow_up: 7, escalated: 7}

retries:
  dated: 2027-01-04
  basis: House rule.
  tries: 3
  apart_minutes: 120
  after_minutes: {busy: 30, rejected: 2880, no_answer: 240, congestion: 15, unknown: 240, machine: 1440, cut_short: 2880}

call_register:
  dated: 2027-01-04
  basis: The Telemarketing Sales Rule asks for records of calls and consent for five years.
  kept_days: 1826
