# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Riqichi haaraan kaleessa magaalaa keessatti baname. |
    Namoonni baay'een gammadaniiru, ijoolleenis gara mana barumsaa deemu.
same_stem:
  - [magaalaa, magaalaan]
stop_words: [kan]
content_words: [keessatti]
