# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: no
name: Norwegian
aliases: [nb, nn, nor, nob, nno, norsk, bokmål, nynorsk]

words:
  letters: a-zæøåé

sentences:
  abbreviations: [
    f.eks., bl.a., dvs., d.v.s., pga., ca., jf., jfr., kl., nr., dr., prof., hhv., iht., ifm.,
    inkl., ekskl., evt., ev., tlf., adm., dir., st., t.d., m.a., f.o.m., t.o.m.,
  ]
  final_abbreviations: [
    osv., o.l., m.m., m.fl., mv., etc., kr., mill., mrd., f.Kr., e.Kr., jan., feb., aug., sept.,
    okt., nov., des.,
  ]
  number_abbreviations: [kap., fig., pkt.]
  ordinals: true

stop_words:
  stopwordsiso: no
  common: [
    og, i, det, som, er, på, en, til, å, av, for, at, har, med, ikke, den, om, et, fra, skal, seg,
    eller,
  ]
  add: [
    sier, sa, får, fikk, fått, gjør, gjøre, går, gikk, blant, andre, annet, flere, hele, helt,
    først, bør, litt, ifølge, gjennom, rundt, derfor, likevel, allerede, frå, seier, berre, meir,
    fleire, vore,
  ]
  keep: [
    arbeid, folk, makt, navn, part, punkt, riktig, start, stille, tid, tilstand, verdi, lang, ny,
  ]

stemmer:
  snowball: norwegian

lists:
  dangling: [
    han, hun, ho, hans, hennes, deres, dette, disse, denne, men, og, eller, derfor, dessuten,
    likevel, dermed, også, samtidig,
  ]
  connectives: [men, og, eller, derfor, dessuten, likevel, dermed]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Sammendrag, Samandrag, Oppsummering, Kort fortalt]
  reference_headings: [
    Referanser, Kilder, Kjelder, Litteratur, Litteraturliste, Eksterne lenker, Se også,
  ]
  contents_headings: [Innhold, Innhald, Innholdsfortegnelse]
  note_headings: [Noter, Fotnoter]
  boilerplate_headings: [Takk, Om forfatteren, Interessekonflikter]
  caption_labels: [Figur, Tabell, Bilde]
  credit_labels: [Kilde, Kjelde, Foto]
  keyword_labels: [Nøkkelord, Emneord]
  meta_labels: [Forfatter, Dato, Publisert, Oppdatert, Fra, Til, Emne, Les også]
  bylines: [Av, Skrevet av]
  boilerplate_phrases: [alle rettigheter forbeholdt, vi bruker informasjonskapsler]
  chapter_labels: [Kapittel, Del, Vedlegg]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [ikke, ikkje, aldri, ingen]
  conditions: [hvis, dersom, med mindre]
