# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Woʋu tɔdzisasrã yeye la etsɔ le dua me. |
    Ame geɖewo kpɔ dzidzɔ ɖe eŋu, eye ɖeviwo zɔna le edzi yia suku.
stop_words: [le]
content_words: [tɔdzisasrã]
