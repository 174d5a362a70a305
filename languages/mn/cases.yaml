# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Шинэ гүүр өчигдөр хотод нээгдлээ. |
    Энэ нь улсын хамгийн урт гүүр бөгөөд хүн бүрт үнэгүй юм.
same_stem:
  - [гүүр, гүүрний]
stop_words: [нь]
content_words: [нээгдлээ]
