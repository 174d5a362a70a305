# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Yimbe wuro man mabbiti laawol kesum keenya. |
    Bikkoy do yaha jangirde be laawol man ngam je do wooɗi masin.
stop_words: [e]
content_words: [mabbiti]
