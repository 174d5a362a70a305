# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Prof. Santoso membuka jembatan baru di kota itu. |
    Warga senang karena mereka bisa pergi ke pasar dengan cepat dan tidak perlu naik perahu.
same_stem:
  - [makan, makanan, dimakan]
stop_words: [yang]
content_words: [masalah]
