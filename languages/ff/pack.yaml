# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: ff
name: Fula
aliases: [ful, fuc, fuf, fuv, fulah, fulfulde]

words:
  letters: a-zƴɓɗ

stop_words:
  common: [e, be, o, nder, ngam, ha, nden, dow, mo, do, dun, ko]
  add: [
    wi'i, dum, don, maako, baawo, bou, fuu, nde, en, mi, mabbe, no, dou, on, je, to, min, masin,
    wadi, mai, am, bana, wai, feere, amma, wala, a, ma, ba, yaake, bo, na, diga, bako, tan, jotta,
    daga, wobbe, woni, woodi, naa, amin, ben, jooni, seini, teema, buri, non, tammi, ni, ka, hande,
    wi, hokki, de, du, mr, maa, wawai, kala, wari, koo, bawo, ndu, ndun, mun, goddi, man, dume, odo,
    hakkunde, ms, shaka, laabi, naane, ta, wonbe,
  ]

stemmer:
  suffixes: [
    n, ta, ugo, uki, ni, do, ai, aki, dum, ama, aji, ata, ri, ii, na, nde, di, adum, an, ke, oobe,
    aku, ti, eji, nki, uji, iji, aama, aaki, oowo, are, ayi, nta, ake, ru, wa, aa, ade, ibe, ra,
    rta, abe, rde, yi, ide, ina, oji, ado, nai, ngal, oo, wol, yam, eeki, iri, ngo, aabe, ere, ka,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [amma, bo]
  # What a headline may not drop.
  negations: [naa]
  conditions: [to]
