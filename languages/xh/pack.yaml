# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: xh
name: Xhosa
aliases: [xho, isixhosa]

words:
  letters: a-z

sentences:
  abbreviations: [umnu., Mnu., Nksz., Nksk., Gqr., uGqr., uNksz., uNksk.]

stop_words:
  common: [ukuba, kunye, kwaye, i, emva, kodwa, xa, le, u, kwi, kakhulu, uthe]
  add: [
    malunga, kokuba, kuba, ukuze, into, ye, oko, okanye, ngoku, njengoko, ngenxa, wathi, lo, ngo,
    eli, lakhe, nangona, kwakhe, ngelixa, na, kulo, yokuba, yonke, enye, omnye, kunjalo, apho,
    nokuba, ngaphambi, loo, abanye, abaninzi, naye, kube, ngaphandle, kuphela, kuye, kuyo, yaye,
    esi, baye, iye, nje, zabo, yabo, apha, njani, ukususela, kukho, uza, ze, phambi, ziye, kum,
    phakathi, akukho, yintoni, ngoko, wonke, abe, edlulileyo, nantoni,
  ]

stemmer:
  prefixes: [
    kw, no, u, i, kwi, ne, yo, ngo, ye, ko, zo, kwe, ii, we, nge, lw, y, yas, e, lo, esi, ze, yi,
    eli, o, so, ezi, ama, le, z, um, ku, imi, ba, ndi, lwe, kwee, kwa, ka, bo, las, sas, way, kwii,
    oku, nje, se, as, nee, umu, aba, ili, isi, izi, izin, iin, ulu, ubu, uku,
  ]
  suffixes: [nye, awo, nto]
  repeat: true
  length: 4
  compound: 9
  exceptions: [
    kavanaugh, english, korea, york, union, elvie, inrupt, iowa, zaev, boots, septemba, indonesian,
    obrador, island,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [kodwa, kwaye, ngoko]
  # What a headline may not drop.
  negations: [hayi]
  conditions: [ukuba]
