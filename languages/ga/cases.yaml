# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    D'oscail an Dr. Ó Sé an droichead nua inné. |
    Tá sé ar an abhainn agus bhí na daoine go léir ag fanacht leis.
same_stem:
  - [bád, mbád]
stop_words: [agus]
content_words: [droichead]
