# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: gl
name: Galician
aliases: [glg, galego]

words:
  letters: a-záéíïñóúüºª

sentences:
  abbreviations: [Sr., Sra., Dr., Dra., Prof., Dna., Avda., páx., núm., p.ex., tel., aprox.]
  final_abbreviations: [etc., a.C., d.C., S.A.]
  number_abbreviations: [art., cap.]

stop_words:
  stopwordsiso: gl
  common: [
    de, a, o, e, que, en, do, da, un, unha, os, para, non, se, as, por, no, na, con, ao, dos, ou,
  ]
  add: [
    máis, tamén, súa, súas, seu, seus, foi, son, ten, teñen, sen, sobre, entre, desde, cando, onde,
    moi, xa, cun, cunha, nun, nunha, dun, dunha, coa, co, polo, pola, todo, toda, todos, todas,
    calquera, ninguén,
  ]

stemmer:
  suffixes: [
    amente, mente, cións, ción, ando, endo, ados, adas, idos, idas, ado, ada, ido, ida, aron, ar,
    er, ir, ou, os, as, es, o, a, e, s,
  ]
