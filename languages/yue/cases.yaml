# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    條新橋琴日喺市中心開咗。|佢哋話呢條橋好方便，唔使再搭船嘅。
stop_words: [嘅]
content_words: [新橋]
