name: insurance_renewal
language: en
region: IN
zone: Asia/Kolkata

# Any line may use these. Banyan Insurance is fictional.
facts:
  business: Banyan Insurance

slots:
  vehicle:
    kind: name
    ask: ask_vehicle
    menu: vehicles
    names:
      car: [suv, jeep, four wheeler, hatchback, sedan, maruti, hyundai]
      two-wheeler: [bike, motorbike, motorcycle, scooter, scooty, two wheeler, activa]
  value:
    kind: money
    ask: ask_value
    prime: How many lakh, how many thousand rupees?
    cues: [worth, value, insured, idv]
    least: 10000
    most: 50000000
    implausible: figure_implausible
    help: value_help
  clean_years:
    kind: number
    counted_in: years
    ask: ask_clean_years
    prime: Years, claims.
    cues: [claim, claims, claimed, free]
    most: 60
    implausible: figure_implausible
    help: clean_years_help

vocabulary: [premium, policy, insurance, renewal, cashless, inspection, depreciation, comprehensive]

stages:
  discovery:
    slots: [vehicle, value, clean_years]
    read_back: [read_value, read_clean_years]
  pitch: {tool: quote, without_figures: [no_quote]}

tools:
  quote:
    run: formula
    settings:
      about: A year's premium, with the no-claim bonus and tax.
      # A formula may use the inputs, the rate card and the figures above it.
      figures:
        bonus: {value: "min(floor(clean_years) * bonus_step, most_bonus)", unit: percent}
        premium:
          value: >
            (value * damage_rate / 100 * (1 - bonus / 100) + (car_cover if vehicle == 'car' else bike_cover))
            * (1 + tax / 100)
          unit: rupees
          per: year
      verdicts:
        other_vehicle: vehicle != 'car' and vehicle != 'two-wheeler'
        too_valuable: value > most_value
        quoted: "True"
    inputs: {vehicle: vehicle, value: value, clean_years: clean_years}
    results:
      quoted: {say: [quote, terms]}
      too_valuable: {say: [too_valuable], end: not_eligible}
      other_vehicle: {say: [other_vehicle], end: not_eligible}
      refused: {say: [no_quote]}

segments:
  family:
    lead: {segment: [family]}
    intents: [need.safety]

visits:
  place: video inspection
  days: [mon, tue, wed, thu, fri, sat, sun]
  opens: "09:00"
  closes: "18:00"
  suggest: ["10:00", "16:00"]
  slot_minutes: 15
  seats: 3
  notice_minutes: 30
  horizon_days: 14

call_backs:
  days: [mon, tue, wed, thu, fri, sat]
  opens: "10:00"
  closes: "18:30"
  suggest: ["11:00", "15:00"]
  notice_minutes: 5
  horizon_days: 30

menus:
  main:
    line: menu_main
    keys:
      3: {intent: question.cover}
      4: {intent: question.claims}
      5: {intent: callback}
  vehicles:
    line: menu_vehicles
    keys:
      1: {answer: car}
      2: {answer: two-wheeler}
