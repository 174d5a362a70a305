# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Bron invigdes kl. 14 med bl.a. musik, tal m.m. |
    Den är byggd av kommunen och det kostar inte något att köra över.
same_stem:
  - [bil, bilen, bilar]
stop_words: [och]
content_words: [beslut]
