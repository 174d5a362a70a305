# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - پردە نوێیەکە لە شارەکە کرایەوە. | ئەم پردە بۆ هەموو خەڵکە و بە خۆڕاییە.
same_stem:
  - [کتێب, کتێبەکە, کتێبەکان]
stop_words: [لە]
content_words: [پرد]
