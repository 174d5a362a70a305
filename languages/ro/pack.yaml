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

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Rezumat, Rezumat executiv, Sinteză]
  reference_headings: [Bibliografie, Referințe, Referințe bibliografice, Legături externe, Vezi și]
  contents_headings: [Cuprins]
  note_headings: [Note]
  boilerplate_headings: [Mulțumiri]
  caption_labels: [Figura, Tabel, Tabelul, Grafic, Graficul]
  credit_labels: [Sursa, Sursă, Foto]
  keyword_labels: [Cuvinte cheie, Cuvinte-cheie]
  meta_labels: [Autor, Data, Publicat, Actualizat, Citește și]
  bylines: [De]
  boilerplate_phrases: [toate drepturile rezervate]
  chapter_labels: [Capitolul, Partea, Articolul, Anexa]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [nu, niciodată, nici]
  conditions: [dacă]
  # Openings that lean on the sentence before.
  dangling: [el, ea, ei, ele, acesta, aceasta, dar, însă, și, totuși, prin urmare, de asemenea]
