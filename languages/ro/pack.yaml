# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: ro
name: Romanian
aliases: [ron, rum, română, moldovan]

words:
  letters: a-zăâîșțşţ
  # Older fonts have a cedilla for the comma below.
  replace: {ş: ș, ţ: ț, Ş: Ș, Ţ: Ț}

sentences:
  abbreviations: [
    dl., dna., dr., prof., ing., conf., str., bd., nr., pag., ex., sf., jud., tel., alin., aprox.,
  ]
  final_abbreviations: [etc., ș.a., î.Hr., d.Hr., mil., mld., S.A., S.R.L.]
  number_abbreviations: [art., cap., vol.]

stop_words:
  stopwordsiso: ro
  common: [de, și, în, a, la, cu, o, din, că, pe, să, care, un, nu, este, mai, pentru, se, au, sau]
  add: [în, și, să, că, sunt]
  keep: [timp, drept, acord, nevoie, frumos, vreme]

stemmer:
  snowball: romanian
