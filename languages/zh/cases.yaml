# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - 新的大桥昨天在市中心通车了。|“这座桥很方便。”一位居民说。|过桥也要收费吗？
same_stem:
  - [ＧＤＰ, gdp]
stop_words: [的]
content_words: [大桥]
