expect:
  outcome: hung_up
  slots: {}
  appointment: null
