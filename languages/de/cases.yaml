# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Am 3. Mai eröffnete Dr. Weber die Brücke. |
    Sie ist z. B. für Busse und Räder frei. |
    „Das ist ein guter Tag.“ |
    Mit der Fähre ist es nun vorbei.
same_stem:
  - [Haus, Häuser]
stop_words: [und]
content_words: [Recht]
