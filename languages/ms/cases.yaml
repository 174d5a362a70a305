# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Dr. Aziz merasmikan jambatan baharu di bandar itu. |
    Penduduk gembira kerana mereka boleh pergi ke pasar dengan lebih cepat daripada dahulu.
same_stem:
  - [makan, makanan]
stop_words: [kerana]
content_words: [kerajaan]
