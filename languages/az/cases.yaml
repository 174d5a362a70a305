# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Yeni körpü dünən şəhərdə açıldı. |
    Bu, ölkənin ən uzun körpüsüdür və hamı üçün pulsuzdur.
same_stem:
  - [şəhər, şəhərdə, şəhərin]
stop_words: [və]
content_words: [şəhərdə]
