numbers: {}
