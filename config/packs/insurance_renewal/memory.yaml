# What is remembered of a caller who agrees. The notice must name all of it.
notice: keeping
domains: [finance]

slots:
  vehicle: {say: know_vehicle}
  value: {say: know_value, domain: finance}
  clean_years: {say: know_clean_years, domain: finance}
