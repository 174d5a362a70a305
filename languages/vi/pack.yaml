# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: vi
name: Vietnamese
aliases: [vie, tiếng việt]

words:
  letters: a-zàáâãèéêìíòóôõùúýăđĩũơưạ-ỹ

sentences:
  abbreviations: [TP., Tp., TS., ThS., GS., PGS., BS., TT., Tr.]
  final_abbreviations: [v.v.]

stop_words:
  stopwordsiso: vi
  common: [
    và, của, là, có, được, trong, các, không, cho, những, một, với, người, để, này, đã, khi, về,
  ]
  keep: [tháng, chuyện, thanh, quyết, sạch]
