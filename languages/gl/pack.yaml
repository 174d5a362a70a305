# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: gl
name: Galician
aliases: [glg, galego]

words:
  letters: a-záéíïñóúüºª

sentences:
  abbreviations: [Sr., Sra., Dr., Dra., Prof., Dna., Avda., páx., núm., p.ex., tel., aprox., EE.]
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

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Resumo, Resumo executivo]
  reference_headings: [Referencias, Bibliografía, Véxase tamén]
  contents_headings: [Índice, Sumario]
  note_headings: [Notas]
  boilerplate_headings: [Agradecementos]
  caption_labels: [Figura, Táboa, Gráfico, Cadro]
  credit_labels: [Fonte, Foto]
  keyword_labels: [Palabras clave, Palabras chave]
  meta_labels: [Autor, Data, Publicado, Recibido]
  bylines: [Por]
  boilerplate_phrases: [todos os dereitos reservados]
  chapter_labels: [Capítulo, Parte, Artigo, Anexo]
  # Openings that lean on the sentence before.
  dangling: [el, ela, eles, elas, isto, pero, mais, e, porén, polo tanto, tamén, ademais]
