# The simulated callees of a campaign's rehearsal. The shares are invented, and predict nothing.
network: {answered: 52, no_answer: 28, busy: 10, rejected: 5, invalid: 3, congestion: 2}
answered_by: {person: 78, voicemail: 14, announcement: 6, screener: 2}

# What each kind of person says on hearing a line of the pack. To any other line they answer as the pack's
# customer.yaml does. An empty answer hangs up.
everyone:
  ask_person: Yes, speaking.
  ask_owner: Yes, it is.
  ask_same_person: Yes, it is.
  ask_call_time: Tomorrow at four in the afternoon.
  ask_call_back: Yes, please.
  ask_stop: Yes.
people:
  - {share: 20, says: {}}
  - {share: 32, says: {ask_interest: "No, I am not interested.", ask_go_on: "No, thank you."}}
  - {share: 12, says: {ask_interest: "I am busy now, please call me later."}}
  - {share: 12, says: {ask_interest: ""}}
  - {share: 8, says: {ask_visit: ""}}
  - {share: 6, says: {ask_interest: Stop calling me.}}
  - {share: 5, says: {ask_person: "No, wrong number.", ask_owner: Wrong number.}}
  - {share: 5, says: {ask_visit: I want to talk to a person.}}
