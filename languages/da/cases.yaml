# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Broen åbnede den 5. maj med bl.a. musik og taler. |
    Den er blevet bygget af kommunen, og der er ikke noget at betale for at køre over.
same_stem:
  - [bil, bilen, biler]
stop_words: [ikke]
content_words: [mand]
