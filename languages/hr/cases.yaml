# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Novi most otvorio je 5. svibnja prof. Horvat. |
    Tijekom dana njime može prijeći svatko tko želi, a noću se zatvara za promet.
same_stem:
  - [knjiga, knjige, knjigama]
stop_words: [također]
content_words: [most]
