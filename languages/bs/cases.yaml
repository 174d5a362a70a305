# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Novi most je otvoren prošle sedmice, saopćila je općina. |
    Hiljade ljudi će učestvovati u proslavi, kazao je ljekar koji je također prisustvovao.
same_stem:
  - [grad, gradu]
stop_words: [rekao]
content_words: [saopćila]
