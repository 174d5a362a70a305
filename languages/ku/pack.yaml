# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: ku
name: Kurdish
aliases: [kur, ckb, sorani, کوردی]

words:
  # Central Kurdish (Sorani), in the Arabic script.
  letters: ءئابپتجچحخدرڕزژسشعغفڤقکگلڵمنهھەوۆیێيكى
  replace: {ي: ی, ى: ی, ك: ک, ھ: ه}

stop_words:
  stopwordsiso: ku
  common: [و, لە, بە, کە, بۆ, ئەو, ئەم, لەگەڵ, هەر, لەسەر, بوو, یان]
  add: [هەیە, نییە, بێت, دەبێت, خۆی, هەموو, بەڵام, ئەگەر, زۆر, تر, ئەوە, ئەمە]

stemmer:
  suffixes: [ەکانی, ەکان, ەکەی, ەکە, کانی, کان, ێکی, ێک, انی, ان, ەوە, دا, ی]

lists:
  # Openings that lean on the sentence before.
  dangling: [ئەو, ئەوان, ئەمە, بەڵام, بۆیە, هەروەها]
