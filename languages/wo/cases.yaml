# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Ubbi nañu pom bu bees bi ci dëkk bi. |
    Nit ñi ak xale yi dañu ko jaar ngir dem ja ba, te kenn du fey.
same_stem:
  - [liggéey, liggéeyoon]
stop_words: [ngir]
content_words: [dëkk]
