# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Новы мост адкрылі ўчора ў горадзе. |
    Ён самы доўгі ў краіне, і па ім ужо ходзяць аўтобусы.
same_stem:
  - [горад, горадзе, горада]
stop_words: [і]
content_words: [адкрылі]
