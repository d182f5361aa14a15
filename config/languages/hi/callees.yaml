# The simulated callees of a campaign's rehearsal in Hindi. The shares are invented, and predict nothing.
network: {answered: 52, no_answer: 28, busy: 10, rejected: 5, invalid: 3, congestion: 2}
answered_by: {person: 78, voicemail: 14, announcement: 6, screener: 2}

everyone:
  ask_person: हाँ जी, बोल रहा हूँ।
  ask_owner: हाँ जी।
  ask_same_person: हाँ जी।
  ask_call_time: कल शाम चार बजे।
  ask_call_back: हाँ जी।
  ask_stop: हाँ।
people:
  - {share: 20, says: {}}
  - {share: 32, says: {ask_interest: "नहीं, मुझे नहीं चाहिए।", ask_go_on: "नहीं, धन्यवाद।"}}
  - {share: 12, says: {ask_interest: "अभी बिज़ी हूँ, बाद में फ़ोन कीजिए।"}}
  - {share: 12, says: {ask_interest: ""}}
  - {share: 8, says: {ask_visit: ""}}
  - {share: 6, says: {ask_interest: मुझे फ़ोन मत कीजिए।}}
  - {share: 5, says: {ask_person: "नहीं, ग़लत नंबर है।", ask_owner: ग़लत नंबर है।}}
  - {share: 5, says: {ask_visit: मुझे किसी इंसान से बात करनी है।}}
