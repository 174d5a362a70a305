# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Naują tiltą atidarė prof. Petraitis. |
    Tai yra ilgiausias tiltas šalyje, ir juo galima nuvykti iš miesto į kaimą.
same_stem:
  - [namas, namo, namai]
stop_words: [kad]
content_words: [tiltas]
