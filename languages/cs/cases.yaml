# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Nový most otevřel 5. května prof. Novák. |
    Je to nejdelší most v zemi a jezdí se po něm do města, které leží za řekou.
same_stem:
  - [most, mostu, mostem]
stop_words: [že]
content_words: [článek]
