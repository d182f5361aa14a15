# What the project has run in each language: engines with real weights, and a whole call over SIP.
en:
  engines: ["whisper:openai/whisper-base.en", "whisper:openai/whisper-tiny.en", "piper:en_US-ljspeech-medium",
    "piper:en_US-john-medium", "espeak:en-us+f3"]
  real_call: true
hi:
  engines: ["whisper:openai/whisper-small", "kokoro:hf_alpha", "espeak:hi+f3"]
  real_call: true
