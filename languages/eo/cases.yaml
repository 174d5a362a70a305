# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Prof. Kovač malfermis la novan ponton. |
    Ĝi estas la plej longa en la lando kaj kondukas al la centro de la urbo.
same_stem:
  - [ponto, pontoj, ponton]
stop_words: [kaj]
content_words: [ponto]
