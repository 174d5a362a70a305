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

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Resumo]
  reference_headings: [Referencoj, Bibliografio, Literaturo, Fontoj]
  contents_headings: [Enhavo, Enhavtabelo]
  note_headings: [Notoj, Piednotoj]
  boilerplate_headings: [Dankoj]
  caption_labels: [Figuro, Tabelo, Bildo]
  credit_labels: [Fonto, Foto]
  keyword_labels: [Ŝlosilvortoj]
  meta_labels: [Aŭtoro, Dato]
  boilerplate_phrases: [ĉiuj rajtoj rezervitaj]
  chapter_labels: [Ĉapitro, Parto]
  # Openings that lean on the sentence before.
  dangling: [li, ŝi, ili, ĝi, tio, sed, kaj, tamen, do, ankaŭ]
