# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Brua ble åpnet 17. mai med bl.a. musikk og taler. |
    Den er bygd av kommunen, og det koster ikke noe å kjøre over.
  - Eg veit ikkje kva brua kosta. | Ho er frå i fjor.
same_stem:
  - [bil, bilen, biler]
stop_words: [ikkje]
content_words: [arbeid]
