# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Dl. Popescu a deschis podul cel nou din oraș. |
    Este cel mai lung din țară și nu se plătește pentru a trece pe el.
same_stem:
  - [oraș, oraş, orașul]
stop_words: [și]
content_words: [timp]
