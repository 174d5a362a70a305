# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    A hidat 2020. május 5. után nyitotta meg dr. Kovács. |
    Ez az ország leghosszabb hídja, és nem is kell fizetni, hogy átmenjünk rajta.
same_stem:
  - [ház, házak, házban]
stop_words: [hogy]
content_words: [híd]
