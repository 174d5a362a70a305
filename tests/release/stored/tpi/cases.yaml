# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - Dr. Kila i bin kam long ples. | Em i tok olsem ol pikinini bai kisim marasin.
  - Bris i bruk / | ol kar i no inap go
same_stem:
  - [wok, wokim]
  - [bik, bikpela]
different_stems:
  - [sim, sel]
stop_words: [bilong, tasol]
content_words: [wara]
