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

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Kokkuvõte, Lühikokkuvõte, Annotatsioon]
  reference_headings: [Kirjandus, Kasutatud kirjandus, Allikad, Viited]
  contents_headings: [Sisukord]
  note_headings: [Märkused]
  boilerplate_headings: [Tänuavaldused]
  caption_labels: [Joonis, Tabel]
  credit_labels: [Allikas, Foto]
  keyword_labels: [Märksõnad, Võtmesõnad]
  meta_labels: [Autor, Kuupäev, Avaldatud]
  boilerplate_phrases: [kõik õigused kaitstud]
  chapter_labels: [Peatükk, Osa, Lisa]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [ei, pole, mitte]
  # Openings that lean on the sentence before.
  dangling: [ta, tema, nad, nemad, see, aga, kuid, ja, siiski, seega, samuti]
