# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Déi nei Bréck ass den 3. Mee an der Stad opgaangen. |
    Si ass déi längst am Land, an d'Leit si frou doriwwer.
stop_words: [an]
content_words: [opgaangen]
