# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: ca
name: Catalan
aliases: [cat, català, valencià, valencian]

words:
  letters: a-zàçèéíïòóúüºª
  elisions: [l', d', s', n', m', t', "'l", "'ls", "'n", "'ns", "'m", "'s", "'t"]

sentences:
  abbreviations: [
    Sr., Sra., Srs., Dr., Dra., Prof., av., pl., pàg., núm., p.ex., tel., aprox., Mn., St., Sta.,
  ]
  final_abbreviations: [etc., a.C., d.C., S.A.]
  number_abbreviations: [art., cap., vol.]

stop_words:
  stopwordsiso: ca
  common: [de, la, i, el, que, a, en, per, els, les, del, un, una, amb, és, no, es, al, dels, més]

stemmer:
  snowball: catalan

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Resum, Resum executiu]
  reference_headings: [Referències, Bibliografia, Fonts, Enllaços externs, Vegeu també]
  contents_headings: [Índex, Sumari, Taula de continguts]
  note_headings: [Notes]
  boilerplate_headings: [Agraïments]
  caption_labels: [Figura, Taula, Gràfic, Quadre]
  credit_labels: [Font, Foto]
  keyword_labels: [Paraules clau]
  meta_labels: [Autor, Autora, Data, Publicat, Actualitzat, Rebut]
  bylines: [Per]
  boilerplate_phrases: [tots els drets reservats]
  chapter_labels: [Capítol, Part, Article, Annex]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [no, mai, ni]
  # Openings that lean on the sentence before.
  dangling: [ell, ella, ells, elles, això, però, i, tanmateix, per tant, també, a més]
