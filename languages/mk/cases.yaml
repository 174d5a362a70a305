# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Новиот мост ќе се отвори во градот. |
    Луѓето ќе можат да одат меѓу куќите и пазарот.
same_stem:
  - [градот, градови]
stop_words: [на]
content_words: [Новиот]
