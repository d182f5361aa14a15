# Kannada words that add to the lists of ../en/words.yaml. A model-written draft, which no native speaker has reviewed.

yes_no_prime: ಹೌದು, ಇಲ್ಲ.
markers: [ನಾನು, ನನ್ನ, ನನಗೆ, ನಂಗೆ, ನೀವು, ನಿಮ್ಮ, ನಿಮಗೆ, ಇದೆ, ಇಲ್ಲ, ಅಲ್ಲ, ಹೌದು, ಸರಿ, ಏನು, ಎಷ್ಟು, ಎಲ್ಲಿ, ಯಾವಾಗ, ಹೇಗೆ, ಯಾರು,
  ಇದು, ಅದು, ಈ, ಈಗ, ಆಮೇಲೆ, ಮತ್ತೆ, ನಾಳೆ, ಹೇಳಿ, ಮಾಡಿ, ಮಾಡಬೇಡಿ, ಬೇಕು, ಬೇಡ, ಸ್ವಲ್ಪ, ತುಂಬಾ, ಆಯ್ತು, naanu, nanage, nange,
  neevu, nimma, houdu, howdu, eshtu, yavaga, hege, amele, naale, heli, maadi, madbedi, maadbedi, beku, swalpa, thumba]
fillers: [ಹ್ಮ್, ಅಂ, ಉಂ]
courtesies: [ಸರ್, ಸಾರ್, ಮೇಡಂ, ರೀ, ಸ್ವಾಮಿ, ri]
excuses: [ದಯವಿಟ್ಟು, ಪ್ಲೀಸ್, ಸಾರಿ, ಕ್ಷಮಿಸಿ]
asides: [ಸರಿ, ಹೌದು, ಹೂಂ, ಓಹ್, ಓಕೆ, ಹೌದಾ]
assents: [ಹೌದು, ಹೂಂ, ಸರಿ, ಸರಿಯಾಗಿದೆ, ಆಯ್ತು, ಆಗಲಿ, ಕರೆಕ್ಟ್, ಖಂಡಿತ, ಓಕೆ, ಬುಕ್, ಬರ್ತೀನಿ, houdu, howdu, sari, aytu,
  khandita]
weak_assents: [ಸರಿ, ಆಯ್ತು, ಓಕೆ, sari, aytu]
negations: [ಇಲ್ಲ, ಅಲ್ಲ, ಬೇಡ, ಬೇಡಿ, ಬೇಕಿಲ್ಲ, ಆಗಲ್ಲ, ಮಾಡಬೇಡಿ, ಮಾಡ್ಬೇಡಿ, ಮಾಡಬೇಡ, ಕೊಡಬೇಡಿ, ಸರಿಯಿಲ್ಲ, ಹೇಳಿಲ್ಲ, ನಿಲ್ಲಿಸಿ,
  ಕ್ಯಾನ್ಸಲ್, illa, alla, beda, bedi, madbedi, maadbedi]
false_negations: [ತೊಂದರೆ ಇಲ್ಲ, ಅಭ್ಯಂತರ ಇಲ್ಲ, ಸಮಸ್ಯೆ ಇಲ್ಲ]
hedges: [ಬಹುಶಃ, ಆದರೆ, ಆದ್ರೆ, ಆಮೇಲೆ, ನೋಡ್ತೀನಿ, ಯೋಚಿಸಿ, ಮೊದಲು, adre, amele]
joiners: [ಆದರೆ, ಆದ್ರೆ, ಯಾಕಂದ್ರೆ, ಮತ್ತು, adre]
keeping: [ನಂಬರ್ ತೆಗೆಯಬೇಡಿ, ನನ್ನ ನಂಬರ್ ತೆಗೆಯಬೇಡಿ]
carriers: [ನನ್ನ, ನನಗೆ, ನಾನು, ಸುಮಾರು, ಅಂದಾಜು, ಇದೆ, ಇರಬಹುದು, ಕಟ್ತಿದ್ದೀನಿ, ತಗೋತಾರೆ, ತಗೊಂಡಿದ್ದೀನಿ, ಅವರು, ಈಗ, ಒಟ್ಟು, ಇನ್ನೂ,
  ನಲ್ಲಿ, ಹತ್ತಿರ, ide]
supposing: [ಒಂದುವೇಳೆ, ನೀವು, ನಿಮ್ಮ]
question_words: [ಎಷ್ಟು, ಏನು, ಎಲ್ಲಿ, ಯಾವಾಗ, ಹೇಗೆ, ಯಾರು, ಯಾವ]
function_words: [ನಾನು, ನನ್ನ, ನನ್ನನ್ನು, ನನಗೆ, ನೀವು, ಇದು, ಅದು, ಅಂತ, ಕರೆಯಿರಿ, ಬಗ್ಗೆ]
speaking_for_us: [ನಾವು, ನಮ್ಮ, ನಮ್ಮಲ್ಲಿ]
naming: [ನನ್ನ ಹೆಸರು, nanna hesaru]
name_cues: [ಹೆಸರು, ಹೆಸರನ್ನು]
everything: [ಎಲ್ಲಾ, ಎಲ್ಲವನ್ನೂ, ವಿವರ, ಡೇಟಾ, ಮಾಹಿತಿ]
theirs: [ನಿಮ್ಮ ಬಾಕಿ, ನಿಮ್ಮ ಬಡ್ಡಿ, ನಿಮ್ಮ ದರ, ನಿಮ್ಮ ಹತ್ತಿರ, ನೀವು ಹೇಳಿದ]
ours: [ನಾವು, ನಮ್ಮ, ನಮ್ಮಲ್ಲಿ, ನಿಮ್ಮ ಉಳಿತಾಯ, ಹೊಸ, ಆಗುತ್ತೆ, ಸಿಗುತ್ತೆ]
periods:
  1: [ವರ್ಷಕ್ಕೆ, ವಾರ್ಷಿಕ, varshakke]
  12: [ತಿಂಗಳಿಗೆ, ತಿಂಗಳ, ಮಾಸಿಕ, tingalige]
sensitive:
  health: [ಕಾಯಿಲೆ, ಅನಾರೋಗ್ಯ, ಆಸ್ಪತ್ರೆ, ಡಾಕ್ಟರ್, ಆಪರೇಷನ್, ಚಿಕಿತ್ಸೆ, ಔಷಧಿ, ಕ್ಯಾನ್ಸರ್, ಗರ್ಭಿಣಿ]
  children: [ಮಗ, ಮಗಳು, ಮಕ್ಕಳು, ಮಗು, ಶಾಲೆ]
  finance: [ಲೋನ್, ಸಾಲ, ಬಾಕಿ, ಸಂಬಳ, ಆದಾಯ, ರೂಪಾಯಿ, ಲಕ್ಷ, ಬಡ್ಡಿ, ಬ್ಯಾಂಕ್]
either: ಅಥವಾ
inner_question_words: [ಎಷ್ಟು, ಏನು, ಎಲ್ಲಿ, ಯಾವಾಗ, ಹೇಗೆ, ಯಾರು, ಯಾವ]
consent_cues: [ಒಪ್ಪಿಗೆ, ಅನುಮತಿ]
signs:
  opt_out:
    - phrases: [ಮಾಡಬೇಡ*, ಮಾಡ್ಬೇಡ*, ಮಾಡೋದು ನಿಲ್ಲಿಸಿ, madbed*, maadbed*]
      together_with: [ಫೋನ್, ಕಾಲ್, ಕರೆ, phone, call]
      not_with: [ಈಗ, ಇವತ್ತು, ನಾಳೆ, ಆಮೇಲೆ, ನಂತರ, ಬೆಳಿಗ್ಗೆ, ಸಂಜೆ, ರಾತ್ರಿ, ಬುಕ್, ಕಟ್, eega, amele, naale]
  distress.self_harm:
    - phrases: [ಆತ್ಮಹತ್ಯೆ*, ಸಾಯಬೇಕು, ಸಾಯೋಣ, ಬದುಕೋಕೆ ಇಷ್ಟ*, ಬದುಕ* ಅನಿಸ್ತಿಲ್ಲ]
