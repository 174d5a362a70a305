# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Brúin var opnuð 5. maí og t.d. strætó fer um hana. |
    Hún er sú lengsta á landinu en það kostar ekki neitt að aka yfir.
same_stem:
  - [hestur, hestar, hestinum]
stop_words: [og]
content_words: [brú]
