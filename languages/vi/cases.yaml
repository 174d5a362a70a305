# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Cây cầu mới ở TP. Huế đã được khánh thành. |
    Đây là một trong những cây cầu dài của cả nước và người dân không phải trả tiền.
same_stem:
  - [Cầu, cầu]
stop_words: [của]
content_words: [cầu]
