# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    تانوراي تقنطرت تاماينوت إيضلي غ تمدينت. |
    إينا الوالي ميدن فرحن سرس بزاف لاحقاش تاروا نسن داتدون س لمدرسة أد غرن ديس.
stop_words: [ن]
content_words: [تاماينوت]
