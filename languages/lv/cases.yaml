# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Jauno tiltu 5. maijā atklāja prof. Bērziņš. |
    Tas ir garākais valstī, un pa to var braukt arī ar autobusu uz pilsētu.
same_stem:
  - [grāmata, grāmatas, grāmatu]
stop_words: [un]
content_words: [tilts]
