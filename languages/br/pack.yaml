# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: br
name: Breton
aliases: [bre, brezhoneg]

words:
  letters: a-zâêîôûùüñ

sentences:
  abbreviations: [Ao., It., sk., s.o., niv.]
  final_abbreviations: [h.a., kv.]

stop_words:
  stopwordsiso: br
  common: [a, e, ar, an, ha, da, en, eus, ur, gant, ez, hag, evit, al, bet, eo, oa, un, er]

stemmer:
  suffixes: [ioù, où, ien, ed, ezh, iñ, añ]
  length: 7

lists:
  # Openings that lean on the sentence before.
  dangling: [met, hogen, ha, koulskoude, neuze]
