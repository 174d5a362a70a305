# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    El Sr. Puig va obrir el pont nou de la ciutat. |
    És el més llarg del país i els veïns hi passen amb l'autobús.
same_stem:
  - [pont, ponts]
  - [l'escola, escola]
stop_words: [amb]
content_words: [pont]
