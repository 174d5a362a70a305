# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: it
name: Italian
aliases: [ita, italiano]

words:
  letters: a-zàèéìíîòóùúºª
  elisions: [
    l', d', c', s', m', t', v', un', all', dall', dell', nell', sull', coll', quest', quell', anch',
    dov', com', cos',
  ]

sentences:
  abbreviations: [
    Sig., Sigg., Dott., Dr., Prof., Avv., Ing., Arch., On., Sen., Mons., Gen., pag., pagg., es.,
    cfr., tel., vol., ca.,
  ]
  final_abbreviations: [ecc., etc., a.C., d.C., S.p.A., S.r.l.]
  number_abbreviations: [art., cap., fig.]

stop_words:
  stopwordsiso: it
  common: [
    di, e, il, la, che, in, a, per, un, è, del, non, della, le, i, con, si, una, da, al, dei, o,
  ]
  keep: [
    tempo, vita, mondo, città, persone, gente, posto, nome, gruppo, uomo, paese, forza, consiglio,
    titolo, futuro, piedi, scopo, luogo, generale, milioni, nuovo, nuovi, governo, ministro, lavoro,
    casa,
  ]

stemmer:
  snowball: italian

lists:
  dangling: [
    lui, lei, loro, ciò, questo, ma, e, però, tuttavia, inoltre, quindi, perciò, infatti, invece,
  ]
  connectives: [ma, e, però, tuttavia, inoltre, quindi, perciò]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Riassunto, Sintesi, In breve]
  reference_headings: [
    Bibliografia, Riferimenti, Riferimenti bibliografici, Fonti, Collegamenti esterni,
    Voci correlate,
  ]
  contents_headings: [Indice, Sommario]
  note_headings: [Note]
  boilerplate_headings: [Ringraziamenti, Conflitto di interessi, Finanziamenti, Licenza]
  caption_labels: [Figura, Tabella, Tab, Grafico, Tavola]
  credit_labels: [Fonte, Fonti, Foto]
  keyword_labels: [Parole chiave]
  meta_labels: [
    Autore, Autori, Data, Pubblicato, Aggiornato, Ricevuto, Da, Oggetto, Presenti, Leggi anche,
  ]
  bylines: [Di, Scritto da, A cura di]
  boilerplate_phrases: [
    tutti i diritti riservati, riproduzione riservata, questo messaggio per errore,
  ]
  chapter_labels: [Capitolo, Parte, Libro, Sezione, Articolo, Allegato, Appendice]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [non, mai, né, nessun, nessuna]
  conditions: [se, a meno che, purché]
  qualifiers: [presunto, presunta, falsamente, quasi]
