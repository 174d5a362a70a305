# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Mong. Mokoena o butse borokgo bo botjha. |
    Batho ba motse ba re ke ntho e ntle hore ba tshele noka ka koloi ho ya toropong.
same_stem:
  - [motho, Motho]
stop_words: [hore]
content_words: [bana]
