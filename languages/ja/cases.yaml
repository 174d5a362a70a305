# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - 新しい橋が昨日開通した。|「とても便利だ。」と住民は話している。|料金はかかるのか？
same_stem:
  - [ＡＢＣ, abc]
stop_words: [の]
content_words: [橋]
