# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Жаңа көпір кеше қалада ашылды. |
    Бұл елдегі ең ұзын көпір және ол барлығы үшін тегін.
same_stem:
  - [көпір, көпірдің]
stop_words: [және]
content_words: [қалада]
