# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - ડૉ. પટેલે નવો પુલ ખુલ્લો મૂક્યો. | આ પુલ નદી પર છે અને તે લોકો માટે મફત છે.
same_stem:
  - [શહેર, શહેરમાં, શહેરની]
stop_words: [અને]
content_words: [પુલ]
