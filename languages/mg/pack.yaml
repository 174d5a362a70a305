# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: mg
name: Malagasy
aliases: [mlg, plt]

words:
  letters: a-zàéêòô
  elisions: [an', amin', isan']

sentences:
  abbreviations: [Atoa., Rtoa.]

stop_words:
  common: [ny, fa, tsy, dia, ho, no, izy, i, ireo, sy, izay, ilay]
  add: [
    ary, tamin'ny, any, hoy, izany, ao, hoe, nilaza, tena, azy, avy, iray, tany, raha, ka, mety,
    izao, na, rehefa, misy, tao, teo, be, io, an, mba, koa, eo, ihany, satria, mbola, aho,
    indrindra, toy, efa, hafa, saingy, aza, maro, noho, ity, sady, azo, kokoa, aloha, kely, afaka,
    anefa, taorian'ny, kosa, vao, ara, tokony, eny, aminy, indray, nefa, izahay, ahy, ianao, toa,
    am, foana, isika, zareo, feno, marina, mila, ahoana, iza, eto, taminy, fotsiny, nanomboka, mino,
    te, hany, làlana, kanefa,
  ]

stemmer:
  prefixes: [
    m, n, h, ni, mp, f, p, fan, maha, naha, d, l, voa, b, v, haha, mamp, hamp, namp, nand, fit, ki,
    niha, tafa, hiha, loha,
  ]
  suffixes: [
    m, ko, be, ntsika, raka, sa, tany, rika, katra, nay, ndra, vany, tona, za, asa, gana, ritra,
    tena,
  ]
  repeat: true
  length: 4
  compound: 9
  exceptions: [
    vondrona, bretagne, masedonia, demokraty, palu, bolivie, labour, berners, mexique, brett,
    pelosi, feinstein, virginia, ford, daley, nugroho, novambra, donald, mickelson, davis, londres,
    paul, pasifika, brexit, desert, molinari, beijing, furyk, paddington, baja,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [fa, saingy, kanefa, ary, izy]
  # What a headline may not drop.
  negations: [tsy]
  conditions: [raha]
