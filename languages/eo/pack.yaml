# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: eo
name: Esperanto
aliases: [epo]

words:
  letters: a-pr-vzĉĝĥĵŝŭ

sentences:
  abbreviations: [ekz., t.e., t.n., prof., vd., kp.]
  final_abbreviations: [ktp., k.a., k.s., a.K., p.K.]

stop_words:
  stopwordsiso: eo
  common: [
    la, de, kaj, en, al, estas, ne, por, ke, kun, pri, el, per, sed, kiu, aŭ, kiel, estis, ĉiu,
  ]

stemmer:
  snowball: esperanto
