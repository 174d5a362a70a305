# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Dhr. Visser opende de brug met o.a. muziek. |
    Het is de langste van het land en er hoeft niet voor betaald te worden.
same_stem:
  - [boek, boeken]
stop_words: [het]
content_words: [brug]
