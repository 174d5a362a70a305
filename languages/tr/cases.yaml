# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Yeni köprüyü Prof. Dr. Yılmaz açtı. |
    Bu köprü ülkenin 2. büyük köprüsü ve şehir için çok önemli bir yol olarak görülüyor.
same_stem:
  - [IŞIK, ışık]
  - [İZMİR, izmir, İzmir'de]
  - [kitap, kitaplar]
stop_words: [için]
content_words: [kaynak]
