# Every price that the bot may say. These are invented, like the insurer.
dated: 2027-01-04

figures:
  damage_rate: {value: 2.5, unit: percent}
  car_cover: {value: 3400, unit: rupees, per: year}
  bike_cover: {value: 700, unit: rupees, per: year}
  bonus_step: {value: 10, unit: percent}
  most_bonus: {value: 50, unit: percent}
  tax: {value: 18, unit: percent}
  most_value: {value: 5000000, unit: rupees}
