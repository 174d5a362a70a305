# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    O Sr. Silva abriu a ponte da cidade. |
    É a mais longa do país e os moradores não pagam para ir ao trabalho.
same_stem:
  - [ponte, pontes]
stop_words: [não]
content_words: [trabalho]
