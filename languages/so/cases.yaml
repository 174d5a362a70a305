# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Dr. Cali ayaa furay buundada cusub ee magaalada. |
    Waa buundo dheer oo ay dadka iyo baabuurtu ka gudbaan.
same_stem:
  - [buug, buugga]
stop_words: [iyo]
content_words: [buundo]
