# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: nd
name: Northern Ndebele
aliases: [nde, ndebele, isindebele]

words:
  letters: a-z

sentences:
  abbreviations: [Mnu., Nkz.]

stop_words:
  common: [ukuthi, njalo, kodwa, lokhu, lo, kakhulu, uthe, futhi, le, ngoba, nxa, ngemva]
  add: [
    kuhle, watsho, yakhe, njengoba, kube, leli, kumbe, kumele, angu, phakathi, yini, ngenxa, abanye,
    khathesi, labo, esithi, lanxa, abanengi, yokuthi, angani, nje, laye, uthi, ngo, bonke, lawa,
    njani, wonke, yikho, okumele, kusukela, wabo, yabo, lutho, okuthiwa, enye, lokho, loba, kuphela,
    ngu, lapha, zabo, babe, besithi, eminyakeni, bathi, waba, okwenze, eyodwa, into, we, yena,
    ngubani, yethu,
  ]

stemmer:
  prefixes: [
    i, le, y, lo, u, kwe, kw, l, ok, ngo, uku, wa, z, nge, e, ezi, yo, si, a, ku, ko, ama, ba, iz,
    we, li, ye, ngi, yoku, um, ya, wo, ow, kul, las, way, imi, is, waye, lama, so, uza, ol, iza,
    ele, olu, zo, ng, lw, o, kuza, ezis, uz, w, ze, umu, aba, ili, isi, izi, izin, ulu, ubu,
  ]
  suffixes: [ngela, engisa, kala, kho, iwa]
  repeat: true
  length: 4
  compound: 9
  exceptions: [
    arizona, english, union, olympic, korea, york, america, europe, inrupt, elvie, indonesia,
    umtshayeli, october, ngabona, obrador, east, week, eliphakemeyo, world, wide,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [kodwa, njalo]
  # What a headline may not drop.
  negations: [hatshi]
  conditions: [nxa]
