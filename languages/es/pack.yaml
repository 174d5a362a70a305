# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: es
name: Spanish
aliases: [spa, español, castellano, castilian]

words:
  letters: a-záéíñóúüºª

sentences:
  abbreviations: [
    Sr., Sra., Srta., Sres., Dr., Dra., Prof., Lic., Ing., Dña., Av., Avda., Gral., Sto., Sta.,
    pág., págs., núm., p.ej., ej., aprox., tel., vol., cf., EE.,
  ]
  final_abbreviations: [
    etc., Ud., Uds., Vd., UU., EE.UU., a.C., d.C., S.A., Cía., Jr., ene., feb., abr., ago., sept.,
    oct., nov., dic.,
  ]
  number_abbreviations: [art., cap., fig., No.]

stop_words:
  stopwordsiso: es
  common: [
    de, la, que, el, en, y, a, los, se, del, las, un, por, con, no, una, su, para, es, al, lo, o,
  ]
  keep: [
    tiempo, estado, estados, trabajo, trabajar, lugar, cuenta, poder, verdad, acuerdo, general,
    mayor, final, horas, días, total, valor, nuevo, nueva, nuevos, nuevas, largo, conocer,
    conseguir, empleo,
  ]

stemmer:
  snowball: spanish

lists:
  dangling: [
    él, ella, ellos, ellas, esto, eso, pero, y, sin embargo, además, por eso, por tanto,
    no obstante, también,
  ]
  connectives: [pero, y, sin embargo, además, por eso, por tanto, no obstante]
