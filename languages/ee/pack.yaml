# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: ee
name: Ewe
aliases: [eʋegbe]

words:
  letters: a-zãéíòóēĩŋƒɔɖɛɣʋẽ

stop_words:
  common: [le, be, si, ƒe, la, me, kple, na, dzi, o, ɖe, wo]
  add: [
    nye, nu, eye, gblɔ, eƒe, tso, ŋu, siwo, ye, abe, sia, aɖe, yi, va, do, gake, ne, nya, kpɔ,
    esime, wɔ, esi, hã, ɖo, enye, megbe, ɖeka, ke, ma, ale, dze, ta, alo, gbɔ, nɔ, to, wu, ga, esia,
    woa, nusi, fia, he, geɖe, ƒo, bubu, ele, tsɔ, kata, anɔ, hafi, hena, tɔ, bubuwo, woƒe, katã,
    fifia, nam, gɔme, woaƒe, ate, ka, zu, wole, elabena, vɛ, a, te, mi, mia, vɔ, ateŋu, enē, ava,
    yɔ, vayi, dome, ana, bena, sɔŋ, mie, anye, li, eya, wɔm, mekpɔ, ayi, nenye, miaƒe, wɔe, kplɔ,
    wa, wodo, xoxo, di, ɖeke, doa, edze, za, afi, nɛ, eɖe, mega, woe, eyata,
  ]

stemmer:
  suffixes: [
    wo, me, m, tɔ, na, nu, ɖe, vi, tɔwo, ame, dzi, nyenye, de, wɔwɔ, viwo, nya, ŋu, dodo, ke, le,
    tɔe, ɖeɖe, dzedze, kpɔkpɔ, nuwo, nyawo, vɔ, ti, ƒo,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [gake, eye, eyata]
  # What a headline may not drop.
  negations: [o]
  conditions: [ne]
