# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Dr. Hale opened the bridge at 9 a.m. on Monday. |
    It was built by Stone & Co. |
    The toll is $2.50, and No. 7 buses cross for free.
  - "\"Is it safe?\" she asked. | J. R. Hale said that it was."
same_stem:
  - [bridge, bridges]
stop_words: [the]
content_words: [research]
