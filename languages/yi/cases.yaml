# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    די נײַע בריק איז געעפֿנט געוואָרן אין שטאָט. |
    זי איז לאַנג און מען דאַרף ניט צאָלן פֿאַר דעם.
same_stem:
  - [שטאָט, שטאט]
stop_words: [פֿון]
content_words: [בריק]
