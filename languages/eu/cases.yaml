# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Zubi berria XX. mendean egin zen. |
    Herriko zubirik luzeena da eta ez du inork ordaindu behar, baina beste bat ere egingo dute.
same_stem:
  - [etxe, etxeak]
stop_words: [eta]
content_words: [zubi]
