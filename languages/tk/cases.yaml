# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Täze köpri düýn şäherde açyldy. |
    Bu ýurduň iň uzyn köprüsidir we ol hemmeler üçin mugt.
same_stem:
  - [şäher, şäherde]
stop_words: [we]
content_words: [şäherde]
