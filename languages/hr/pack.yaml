# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: hr
name: Croatian
aliases: [hrv, hrvatski]

words:
  letters: a-zčćđšž

sentences:
  abbreviations: [
    npr., tj., tzv., dr., prof., mr., sc., dipl., ing., gosp., sv., ul., br., str., čl., tel.,
    engl., lat.,
  ]
  final_abbreviations: [itd., sl., god., st., mil., d.o.o., d.d., Kr.]
  ordinals: true

stop_words:
  stopwordsiso: hr
  common: [i, je, u, se, na, da, za, su, od, s, a, koji, o, će, ne, što, iz, ili, kao, te]
  add: [tko, također, tijekom, nitko, svatko, netko, prema, nakon, zbog, između, bez]

stemmer:
  # Snowball's Serbian stemmer reads the Latin script and both reflexes of yat.
  snowball: serbian

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Sažetak]
  reference_headings: [Literatura, Izvori, Bibliografija, Popis literature]
  contents_headings: [Sadržaj]
  note_headings: [Bilješke]
  boilerplate_headings: [Zahvala, Zahvale]
  caption_labels: [Slika, Tablica, Tabela, Grafikon]
  credit_labels: [Izvor, Foto]
  keyword_labels: [Ključne riječi]
  meta_labels: [Autor, Datum, Objavljeno, Primljeno, Piše]
  boilerplate_phrases: [sva prava pridržana]
  chapter_labels: [Poglavlje, Dio, Članak, Prilog]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [ne, nije, nisu, neće, nikada]
  conditions: [ako, ukoliko]
  # Openings that lean on the sentence before.
  dangling: [on, ona, oni, to, ali, no, i, međutim, stoga, zato, također]
