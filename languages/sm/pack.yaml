# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: sm
name: Samoan
aliases: [smo, gagana samoa]

words:
  letters: a-zêāēōū
  # The letter is typed as any of several apostrophes.
  replace: {ʻ: "'", ‘: "'"}

stop_words:
  common: [le, o, e, i, ma, na, ai, se, a, ia, ona, ua]
  add: [
    mai, lea, atu, te, mea, aso, mo, latou, lava, loʻo, fai, tele, lana, ae, lona, tusa, ina, mafai,
    ou, luga, tala, nei, faia, maua, pe, ni, au, sili, tasi, talu, isi, uma, uiga, pei, avea, matou,
    lenei, matua, lo, nai, tatau, tatou, ui, leai, totonu, lena, pea, leʻi, foi, ono, nisi,
    mulimuli, ana, oo, le'i, maeʻa, atonu, afai, lalo, aʻo, ane, poʻo, mr, a'o, aunoa, va, aua, aʻu,
    us, peitai,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [ae, peitai]
  # What a headline may not drop.
  negations: [leai]
  conditions: [afai]
