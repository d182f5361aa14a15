# What every machine can have, so that the tests hear the same wherever they run.
hi:
  stt: ["whisper:openai/whisper-small"]
  tts: ["espeak:hi+f3"]
