# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Uus sild avati 5. mail ja seda näitas prof. Tamm. |
    See on riigi pikim sild, aga jalgsi ei saa sellest veel üle.
same_stem:
  - [raamat, raamatu, raamatud]
stop_words: [ning]
content_words: [sild]
