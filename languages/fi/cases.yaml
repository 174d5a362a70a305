# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Silta avattiin 5. toukokuuta, ja sitä käyttävät mm. bussit. |
    Se on maan pisin, mutta se ei ole vielä valmis.
same_stem:
  - [talo, talossa, talon]
stop_words: [että]
content_words: [uusi]
