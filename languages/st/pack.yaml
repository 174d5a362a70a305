# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: st
name: Southern Sotho
aliases: [sot, sesotho, sotho, nso, sepedi, northern sotho]

words:
  letters: a-zšêôèò

sentences:
  abbreviations: [Mong., Mof., Dr., Prof.]

stop_words:
  stopwordsiso: st
  common: [ho, le, a, ka, e, ya, ba, o, di, tsa, hore, ke, sa, wa, se, ha, tse, kapa, bakeng]
  add: [
    ea, oa, li, tla, na, ntse, bile, kgona, joalo, jwalo, joaloka, jwaloka, haholo, hobane, haeba,
    feela, hona, moo, mona, sena, seo, eo, tseo, tsena, bao, bana, eena, yena, rona, lona, tsona,
    bohle, kaofela, tsohle, pele, kamora, hara, mang, eng,
  ]
  keep: [bana]

stemmer:
  snowball: sesotho

lists:
  # Openings that lean on the sentence before.
  dangling: [empa, mme, leha ho le, kahoo]
