# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    އާ ފާލަން އިއްޔެ ހުޅުވައިފިއެވެ. |
    މިއީ ރާއްޖޭގެ އެންމެ ދިގު ފާލަމެވެ.
stop_words: [އަދި]
content_words: [ހުޅުވައިފިއެވެ]
