# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: lb
name: Luxembourgish
aliases: [ltz, lëtzebuergesch]

words:
  letters: a-zäèéëöü
  elisions: [d']

sentences:
  abbreviations: [z.B., Hr., Mme., bzw., Nr.]
  ordinals: true

stop_words:
  common: [an, de, den, vun, huet, fir, ass, der, déi, ze, e, datt]
  add: [
    a, et, eng, op, am, vum, mat, sot, net, hunn, wéi, dem, ech, hien, vu, ginn, en, sinn, engem,
    zu, war, sech, se, méi, dat, si, seng, dass, gëtt, wat, mir, enger, awer, no, um, bei, als, un,
    och, iwwer, deen, hie, gouf, ewéi, wann, nach, aus, well, hat, ee, elo, all, säi, oder, géint,
    een, hu, esou, vill, dee, mam, ëmmer, sengem, soot, heen, ganz, wou, nodeems, duerch, eis, sou,
    mä, hir, mech, kann, säin, géif, keng, hätt, puer, seet, wier, dëst, mer, aner, u, dës, him,
    während, säit, nët, waren, meng, virun, kënnen, eppes, aneren, ob, soen, ëm, do, kéint, dir,
    dann, du, soll, hier, deem, ouni, haut, ni, da, nëmmen, deenen, kënnt, just, alles, geet, wäit,
    gi, nom, hee, dozou, dofir,
  ]

stemmer:
  suffixes: [e, m, em, geholl, kommen, holl, sten]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [awer, mee, an, dofir, hien, si, dëst]
  # What a headline may not drop.
  negations: [net, keen, keng, ni]
  conditions: [wann, falls]
