# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Pira nû duh li bajêr hat vekirin. |
    Ev pira herî dirêj a welêt e û ji bo her kesî belaş e.
stop_words: [ku]
content_words: [vekirin]
