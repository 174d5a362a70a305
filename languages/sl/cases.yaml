# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Novi most je 5. maja odprl prof. Novak. |
    To je najdaljši most v državi in po njem vozijo tudi avtobusi, ki so bili prej na trajektu.
same_stem:
  - [knjiga, knjige, knjigami]
stop_words: [tudi]
content_words: [most]
