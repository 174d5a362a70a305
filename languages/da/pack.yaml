# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: da
name: Danish
aliases: [dan, dansk]

words:
  letters: a-zæøåé

sentences:
  abbreviations: [
    f.eks., bl.a., dvs., ca., jf., kl., nr., dr., hr., prof., pga., iflg., ifm., mht., inkl.,
    ekskl., evt., hhv., vedr., tlf., adm., fx., pr.,
  ]
  final_abbreviations: [
    osv., m.m., m.fl., mv., etc., kr., mio., mia., pct., f.Kr., e.Kr., jan., feb., aug., sept.,
    okt., nov., dec.,
  ]
  number_abbreviations: [stk., kap., fig.]
  ordinals: true

stop_words:
  stopwordsiso: da
  common: [
    og, i, at, det, er, en, til, på, af, for, med, der, den, har, de, ikke, som, et, om, fra, sig,
    eller,
  ]
  add: [
    blevet, bliver, siger, sagde, ifølge, mellem, mod, uden, gennem, derfor, nogen, noget, enhver,
    hvad,
  ]
  keep: [mand, store, stor, lille]

stemmer:
  snowball: danish

lists:
  dangling: [han, hun, hans, hendes, deres, dette, disse, men, og, derfor, desuden, dog]
  connectives: [men, og, eller, derfor, desuden, dog]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Resumé, Resume, Sammenfatning, Sammendrag]
  reference_headings: [
    Referencer, Kilder, Litteratur, Litteraturliste, Eksterne henvisninger, Se også,
  ]
  contents_headings: [Indhold, Indholdsfortegnelse]
  note_headings: [Noter, Fodnoter]
  boilerplate_headings: [Tak, Taksigelser, Om forfatteren, Interessekonflikter]
  caption_labels: [Figur, Tabel, Billede]
  credit_labels: [Kilde, Foto]
  keyword_labels: [Nøgleord, Emneord]
  meta_labels: [Forfatter, Dato, Udgivet, Opdateret, Fra, Til, Emne, Læs også]
  bylines: [Af, Skrevet af]
  boilerplate_phrases: [alle rettigheder forbeholdes, vi bruger cookies]
  chapter_labels: [Kapitel, Del, Afsnit, Bilag]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [ikke, aldrig, ingen, intet]
  conditions: [hvis, medmindre]
