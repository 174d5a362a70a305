# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Новый мост открыл проф. Иванов в 2020 г. в Твери. |
    Это самый длинный мост на реке, и по нему ходят автобусы, но не трамваи.
same_stem:
  - [мост, моста, мостом]
  - [ёлка, елка]
stop_words: [что]
content_words: [Россия]
