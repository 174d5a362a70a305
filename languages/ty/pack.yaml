# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: ty
name: Tahitian
aliases: [tah, reo tahiti]

words:
  letters: a-zâéêîïôûĕěŭǎǒǔ

stop_words:
  common: [te, i, e, o, mau, no, ua, hoê, ia, roto, parau, ra]
  add: [
    mai, na, nei, a, oia, mea, roa, tei, au, reira, a'e, to, teie, rahi, ta, râ, noa, ni, pae,
    ratou, ïa, atu, aita, tahi, atoa, muri, ei, nehenehe, hau, to'na, ai, ta'na, huru, tae, riro,
    mua, ti, â, tatou, ere, tera, matou, eita, vau, aore, tia, outou, ia'na, to'u, ana'e, anei,
    ia'u, oe, eaha, patoi, ta'u, u, rapae, hou, ô,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [tera râ]
  # What a headline may not drop.
  negations: [aita]
  conditions: [mai te peu]
