# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Nýggja brúgvin varð latin upp í gjár, og øll vóru har. |
    Tað er ikki loyvt at koyra ov skjótt, tí tað eru børn á vegnum.
same_stem:
  - [skúli, skúlin]
stop_words: [at]
content_words: [brúgvin]
