# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Na tatalaina ananafi le alalaupapa fou i le taulaga. |
    Ua fiafia tagata ona ua mafai e tamaiti ona savavali i le aoga.
stop_words: [le]
content_words: [alalaupapa]
