# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    El Sr. Ruiz abrió el puente de la ciudad. |
    ¿Es el más largo del país? |
    Sí, y los vecinos lo cruzan en autobús para ir al trabajo.
same_stem:
  - [puente, puentes]
stop_words: [que]
content_words: [trabajo]
