# What hears and speaks each language, in order of preference. docs/languages.md explains the names.
# `script` is what Whisper is kept to, and `taken_for` are languages that it cannot tell from this one by ear.
# English starts with TRUNKCALL_STT_MODEL, STT_SECOND_MODEL, VOICE and FALLBACK_VOICE.
en:
  tts: ["espeak:en-us+f3"]
hi:
  script: Devanagari
  taken_for: [ur]
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/hi/model.int8.onnx", "whisper:openai/whisper-small"]
  tts: ["kokoro:hf_alpha", "espeak:hi+f3"]  # Piper's are not for commercial use: see docs/licences.md
as:
  script: Bengali
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/as/model.int8.onnx", "whisper:openai/whisper-small"]
  tts: ["espeak:as+f3"]
bn:
  script: Bengali
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/bn/model.int8.onnx", "whisper:openai/whisper-small"]
  tts: ["piper:bn_BD-google-medium", "espeak:bn+f3"]
brx:
  script: Devanagari
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/brx/model.int8.onnx"]
  tts: ["espeak:hi+f3"]
doi:
  script: Devanagari
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/doi/model.int8.onnx"]
  tts: ["espeak:hi+f3"]
gu:
  script: Gujarati
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/gu/model.int8.onnx", "whisper:openai/whisper-small"]
  tts: ["espeak:gu+f3"]
kn:
  script: Kannada
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/kn/model.int8.onnx", "whisper:openai/whisper-small"]
  tts: ["espeak:kn+f3"]
kok:
  script: Devanagari
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/kok/model.int8.onnx"]
  tts: ["espeak:kok+f3"]
ks:
  script: Arabic
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/ks/model.int8.onnx"]
  tts: ["espeak:ur+f3"]
mai:
  script: Devanagari
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/mai/model.int8.onnx"]
  tts: ["espeak:hi+f3"]
ml:
  script: Malayalam
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/ml/model.int8.onnx", "whisper:openai/whisper-small"]
  tts: ["piper:ml_IN-meera-medium", "espeak:ml+f3"]
mni:
  script: Meetei_Mayek
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/mni/model.int8.onnx"]
mr:
  script: Devanagari
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/mr/model.int8.onnx", "whisper:openai/whisper-small"]
  tts: ["piper:mr_IN-google-medium", "espeak:mr+f3"]
ne:
  script: Devanagari
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/ne/model.int8.onnx", "whisper:openai/whisper-small"]
  tts: ["piper:ne_NP-google-medium", "espeak:ne+f3"]
or:
  script: Oriya
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/or/model.int8.onnx"]
  tts: ["espeak:or+f3"]
pa:
  script: Gurmukhi
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/pa/model.int8.onnx", "whisper:openai/whisper-small"]
  tts: ["espeak:pa+f3"]
sa:
  script: Devanagari
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/sa/model.int8.onnx", "whisper:openai/whisper-small"]
  tts: ["espeak:hi+f3"]
sat:
  script: Ol_Chiki
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/sat/model.int8.onnx"]
sd:
  script: Arabic
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/sd/model.int8.onnx", "whisper:openai/whisper-small"]
  tts: ["espeak:sd+f3"]
ta:
  script: Tamil
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/ta/model.int8.onnx", "whisper:openai/whisper-small"]
  tts: ["espeak:ta+f3"]
te:
  script: Telugu
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/te/model.int8.onnx", "whisper:openai/whisper-small"]
  tts: ["piper:te_IN-padmavathi-medium", "espeak:te+f3"]
ur:
  script: Arabic
  taken_for: [hi]
  stt: ["sherpa:parismitaglobalsolutions/indicconformer-sherpa-onnx/ur/model.int8.onnx", "whisper:openai/whisper-small"]
  tts: ["piper:ur_PK-fasih-medium", "espeak:ur+f3"]
