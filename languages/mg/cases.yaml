# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Nosokafana omaly ny tetezana vaovao tao an-tanàna. |
    Faly ny olona satria afaka mandeha any an-tsekoly ny ankizy.
stop_words: [ny]
content_words: [Nosokafana]
