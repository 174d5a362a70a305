# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: kn
name: Kannada
aliases: [kan, ಕನ್ನಡ]

words:
  letters: "\u0C80-\u0CF2"

sentences:
  abbreviations: [ಡಾ., ಯು.ಎಸ್., ಪ್ರೊ., ಶ್ರೀ., ರೂ., ಕಿ.ಮೀ., ಎಂ., ಎಸ್., ಎನ್., ಆರ್., ಎಚ್., ಎಲ್., ಎಫ್.]
  # Words that carry a sentence on from a quotation.
  quotatives: [ಎಂದು, ಎಂದರು, ಎಂಬ, ಅಂತ]

stop_words:
  common: [ಮತ್ತು, ಎಂದು, ಅವರು, ಈ, ಹೇಳಿದರು, ಇದು, ಅವರ, ಒಂದು, ಆದರೆ, ಬಗ್ಗೆ, ನಾನು, ತಮ್ಮ]
  add: [
    ನಂತರ, ತನ್ನ, ನಾವು, ಮೇಲೆ, ಹಾಗೂ, ಅನ್ನು, ನನ್ನ, ಅಥವಾ, ಅದು, ಪ್ರಕಾರ, ನಮ್ಮ, ಕಳೆದ, ಹೆಚ್ಚು, ನೀವು, ನನಗೆ, ಆ,
    ಈಗ, ಸಹ, ಯಾವುದೇ, ಮೂಲಕ, ಹೇಗೆ, ನಡೆದ, ಅವರಿಗೆ, ಇನ್ನೂ, ಮಾಡಲು, ಆಕೆ, ಕೆಲವು, ಹಿಂದೆ, ಎಂಬುದು, ಮೊದಲ, ವರ್ಷಗಳ,
    ಇತರ, ಹೀಗೆ, ಮಾಡುವ, ವಿರುದ್ಧ, ಕೂಡ, ಏನು, ರೀತಿ, ಅದರ, ಜೊತೆ, ಕೇವಲ, ಇದೆ, ಯಾವ, ತಾವು, ಹೊಂದಿದೆ, ತಾನು,
    ಇದನ್ನು, ಪ್ರತಿ, ಮೊದಲು, ಏಕೆಂದರೆ, ಇಲ್ಲ, ನಿಮ್ಮ, ಎಲ್ಲಾ, ರ, ಇಂದು, ನನ್ನನ್ನು, ಎಂಬುದರ, ಇರುವ, ಗೆ, ಅನೇಕ,
    ಬಾರಿ, ಆದ, ಪೊಲೀಸ್, ಸಮಯದಲ್ಲಿ, ನಿಮಗೆ, ನಮ್ಮನ್ನು, ಈಗಾಗಲೇ, ಎಂದಿಗೂ, ಇವೆ, ಆದ್ದರಿಂದ, ಅವನು, ಅವಳು,
  ]

stemmer:
  suffixes: [
    ದ, ನ್ನು, ಲ್ಲಿ, ವನ್ನು, ಯ, ಗಳು, ಯನ್ನು, ಗಳನ್ನು, ವು, ಗಳ, ಕ್ಕೆ, ದಲ್ಲಿ, ರುವ, ವಾಗಿ, ಯಲ್ಲಿ, ಗಳಲ್ಲಿ, ಲು,
    ಯು, ದಿಂದ, ಗಳಿಗೆ, ವಾಗಿದೆ, ಕ್ಕಾಗಿ, ತ್ತಾರೆ, ದ್ದರು, ಯೇ, ವೇ, ರನ್ನು, ವರು,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [ಆದರೆ, ಮತ್ತು, ಆದ್ದರಿಂದ, ಅವರು, ಅವನು, ಅವಳು, ಇದು]
  # What a headline may not drop.
  negations: [ಇಲ್ಲ, ಅಲ್ಲ]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [ಸಾರಾಂಶ]
  reference_headings: [ಉಲ್ಲೇಖಗಳು]
  contents_headings: [ಪರಿವಿಡಿ]
  caption_labels: [ಚಿತ್ರ, ಕೋಷ್ಟಕ]
  credit_labels: [ಮೂಲ]
  keyword_labels: [ಪ್ರಮುಖ ಪದಗಳು]
  chapter_labels: [ಅಧ್ಯಾಯ]
