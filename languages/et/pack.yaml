# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: et
name: Estonian
aliases: [est, eesti]

words:
  letters: a-zäõöüšž

sentences:
  abbreviations: [nt., vt., nn., dr., prof., hr., pr., lk., nr., s.t., s.o., tel.]
  final_abbreviations: [jne., jms., jt., vms., eKr., pKr., mln., saj.]
  ordinals: true

stop_words:
  stopwordsiso: et
  common: [
    ja, on, et, ei, ka, kui, oli, ta, see, oma, mis, aga, või, ning, siis, kes, selle, seda, ole,
    nii,
  ]
  add: [
    ehk, ega, ent, kuid, sest, nagu, veel, juba, ainult, vaid, väga, kõige, üle, pärast, enne,
    vastu, koos, ilma, poolt, kohta, järgi, vahel, kaudu, jaoks, ajal, tema, nemad, nende, neid,
    need, meie, teie, mina, sina, talle, mille, mida, kelle, kus, kuidas, miks, millal, iga, üks,
    olla, olnud, olid, oleks, olema, saab, võib, peab, tuleb, ütles, sõnul, seal, nüüd, samuti,
    siiski,
  ]

stemmer:
  snowball: estonian
