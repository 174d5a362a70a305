# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - डा. शर्माले नयाँ पुलको उद्घाटन गरे। | यो पुल लामो छ र गाउँका लागि पनि उपयोगी भएको छ।
same_stem:
  - [घर, घरमा, घरको]
stop_words: [पनि]
content_words: [पुल]
