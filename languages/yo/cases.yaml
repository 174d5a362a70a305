# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Wọ́n ti ṣí afárá tuntun náà ní ìlú Ìbàdàn. |
    Àwọn ènìyàn sì sọ pé ó dára fún iṣẹ́ àti láti lọ sí ọjà.
same_stem:
  - [ọjà, oja]
stop_words: [àwọn]
content_words: [afárá]
