# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    UMnu. Dlamini uvule ibhuloho elisha izolo. |
    Uthe abantu bajabule kakhulu ngoba manje bayakwazi ukuwela umfula, futhi akukhokhwa lutho.
same_stem:
  - [isikole, esikoleni]
stop_words: [ukuthi]
content_words: [ibhuloho]
