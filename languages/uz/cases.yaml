# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Yangi koʻprik kecha shaharda ochildi. |
    Bu mamlakatdagi eng uzun ko‘prik va u hamma uchun bepul.
same_stem:
  - [koʻprik, ko‘prikning, ko'prikda]
stop_words: [va]
content_words: [shaharda]
