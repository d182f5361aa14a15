"""Sound to words and back: voice activity, turn-taking, recognition and synthesis."""
