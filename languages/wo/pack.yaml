# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: wo
name: Wolof
aliases: [wol]

words:
  letters: a-zàãéëñóŋ

stop_words:
  common: [ci, ak, bi, yi, mu, ko, la, ba, ne, na, bu, di, yu, ñu, nga, am, du, gi, ngir, walla]
  add: [
    ca, cig, cib, ji, ki, li, mi, si, wi, ñi, ya, ja, ga, wa, ma, moo, mooy, moom, ñoom, man, yow,
    nun, yéen, dafa, dafay, dañu, dina, dinañu, doon, woon, nekk, ngi, lu, ku, su, gu, ju, wu, ñoo,
    lañu, laa, leen, seen, sama, sa, am, ay, ab, ag, aw, benn, bépp, lépp, yépp, ñépp, képp, te,
    waaye, ndax, ndaxte, itam, it, rekk, kon, bii, yii, boobu, loolu, lii, ni, naka, fi, fa, fu,
    noonu, ginnaaw,
  ]

stemmer:
  suffixes: [oon]
  length: 7

lists:
  # Openings that lean on the sentence before.
  dangling: [waaye, te, kon]
