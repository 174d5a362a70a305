# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    M. Roux a ouvert le pont de la ville. |
    « Est-il sûr ? » |
    Les habitants le disent, et l'école est à deux pas du fleuve.
same_stem:
  - [pont, ponts]
  - [l'école, école, L’École]
stop_words: [c'est]
content_words: [état]
