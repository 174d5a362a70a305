# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Dkt. Juma amefungua daraja jipya la mji. |
    Watu wa kijiji wanasema kuwa ni msaada kwa wakulima na wanafunzi katika eneo hilo.
same_stem:
  - [serikali, serikalini]
stop_words: [katika]
content_words: [sauti]
