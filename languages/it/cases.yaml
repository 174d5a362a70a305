# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Il Dott. Bianchi ha aperto il ponte della città. |
    È il più lungo del paese e non si paga per andare all'ospedale.
same_stem:
  - [ponte, ponti]
  - [dell'acqua, acqua]
stop_words: [che]
content_words: [città]
