# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Nový most otvoril 5. mája prof. Kováč. |
    Je to najdlhší most v krajine a chodí sa po ňom aj do mesta, ktoré leží za riekou.
same_stem:
  - [kniha, knihy, knihami]
stop_words: [alebo]
content_words: [most]
