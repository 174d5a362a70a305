# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    پل تازه در شهر باز شد. |
    آیا این پل از پل قدیمی بلندتر است؟ |
    مردم برای رفتن به بازار از آن می‌گذرند.
same_stem:
  - [کتاب, كتاب, کتابها]
stop_words: [از]
content_words: [مردم]
