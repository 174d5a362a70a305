# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - 新的大桥昨天在市中心通车了。|“这座桥很方便。”一位居民说。|过桥也要收费吗？
  - 大桥通车 | 新的大桥昨天在市中心通车了。| 市民走过新桥 | 过桥的时间缩短了一半。
  - 新 的 大桥 昨天 在 市中心 通车 了 。| 过桥 也 要 收费 吗 ？
  - 市长说， 大桥很方便。| 出席的有： 工程师、 工人和市民。
  - 这座桥长 900 米，由 Nordbro 公司建造。
  - 大桥的通车典礼昨天上午在市中心的广场上举行。| 出席者 王明 李华 张伟 陈静。
same_stem:
  - [ＧＤＰ, gdp]
stop_words: [的]
content_words: [大桥]
