# At a share of 0 no caller gets a variant. To begin: `trunkcall experiments roll-out invitation 5`.
invitation:
  about: Do more people book a visit when they are offered a time straight away?
  share: 0
  variants:
    direct:
      lines:
        ask_visit:
          - Shall I look for a time for you to come in?
          - Would a short visit to the branch suit you?
