# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Новий міст відкрив проф. Коваль у 2020 р. у Львові. |
    Це найдовший міст на річці, і по ньому їздять автобуси, але не трамваї.
same_stem:
  - [книга, книги, книгами]
stop_words: [щоб]
content_words: [міст]
