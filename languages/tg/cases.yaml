# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Пули нав дирӯз дар шаҳр кушода шуд. |
    Ин дарозтарин пули кишвар аст ва барои ҳама ройгон мебошад.
same_stem:
  - [шаҳр, шаҳри]
stop_words: [ки]
content_words: [кушода]
