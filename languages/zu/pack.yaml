# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: zu
name: Zulu
aliases: [zul, isizulu]

words:
  letters: a-z

sentences:
  abbreviations: [Mnu., uMnu., Nkk., uNkk., Nksz., uNksz., Dkt., uDkt., Slz., uSlz., uMnuz., Mnuz.]

stop_words:
  stopwordsiso: zu
  common: [ukuthi, futhi, uma, noma, uthe, kodwa, ngoba, kusho, njengoba, lapho, ukuze]
  add: [
    uthe, uthi, kusho, noma, kanti, ngoba, njengoba, nokuthi, wukuthi, lo, le, lesi, leli, lokhu,
    lokho, lezi, laba, lowo, leyo, lona, yena, bona, thina, wena, ngemuva, ngaphambi, ngaphandle,
    phakathi, ngenxa, kuze, kube, kuthiwa, manje, kuphela, yini, kanjani, nini, bonke, wonke, konke,
    yonke, lonke, abanye, omunye, enye, ezinye, wabo, yabo, zabo, wethu, yethu, yami, khe, ke, nxa,
    ngendlela, ngisho, kuyo, kulo, kule, kuleli, bathi, ethi, phambili, cishe, kanye, ngo, i, e, ku,
    kwi, we, ne, ka, ngokuthi, ngeke, kukhona, ngayo, bese, emuva, naye, kumele, kokuthi, sokuthi,
    yokuthi, nabo, nayo, kwakhe, ngakho, kufanele, yize, ekutheni, kulesi, kusukela, ngabe, kuka,
    lolu, abe, kwenzeka, ukuthi, kumbe, ngokunjalo, nokuba, sakhe, bakhe, kwabo, nabanye, ngalokhu,
    kulokhu, lezo, labo, leso,
  ]

stemmer:
  prefixes: [
    ngama, ngaba, ngezi, ngesi, nama, naba, nezi, nesi, kuma, kwezi, izin, izim, ama, aba, imi, izi,
    isi, ubu, uku, umu, ezi, esi, ema, nge, ngo, nga, kwa, um, in, im, ne, no, na, ye, yo, ya, we,
    wo, wa, ze, zo, za, le, lo, la, se, so, ku, i, u, e, o,
  ]
  suffixes: [ni, yo]
  shortest: 4
  length: 6

lists:
  # Openings that lean on the sentence before.
  dangling: [kodwa, futhi, ngakho, nokho]
