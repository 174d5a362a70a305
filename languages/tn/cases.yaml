# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Borogo jo bošwa bo butswe maabane mo toropong. |
    Batho ba itumetse thata ka gonne bana ba kgona go ya kwa sekolong ka bonako.
stop_words: [go]
content_words: [toropong]
