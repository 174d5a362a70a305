# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Naʻe fakaava ʻa e hala fakakavakava foʻou ʻaneafi ʻi he kolo. |
    ʻOku fiefia ʻa e kakai koeʻuhi ʻoku lava ʻa e fānau ʻo ʻalu ki he ako.
stop_words: [e]
content_words: [fakakavakava]
