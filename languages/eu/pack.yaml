# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: eu
name: Basque
aliases: [eus, baq, euskara]

words:
  letters: a-zñ

sentences:
  abbreviations: [adib., jn., and., dk., zk., tel.]
  final_abbreviations: [etab., or., K.a., K.o.]
  ordinals: true

stop_words:
  stopwordsiso: eu
  common: [
    eta, da, ez, ere, bat, du, izan, dira, egin, zen, edo, baina, dute, beste, bere, duen, behar,
    zuen, den, hau,
  ]
  add: [
    zela, dela, direla, duela, dutela, duen, duten, den, diren, dituzte, dituen, zituzten, dio,
    diote, zion, daude, zegoen, dugu, dut, gara, naiz, izango, izaten, egiten, egingo, behar, ahal,
    ezin, baino, baita, baizik, berriz, bestalde, hain, oso, orain, gero, ondoren, arte, aurka,
    buruz, bidez, artean, nahiz, edota, hortaz, beraz, ordea, bertan, haren, haien, beren, gure,
    nire, honen, horren, honetako, bi, baten,
  ]

stemmer:
  snowball: basque

lists:
  dangling: [hau, hori, horrek, horiek, baina, eta, gainera, hala ere, beraz, horregatik, bestalde]
  connectives: [baina, eta, gainera, hala ere, beraz, horregatik]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Laburpena]
  reference_headings: [Erreferentziak, Bibliografia, Kanpo estekak]
  contents_headings: [Aurkibidea]
  note_headings: [Oharrak]
  boilerplate_headings: [Esker onak, Eskerrak]
  caption_labels: [Irudia, Taula]
  credit_labels: [Iturria, Argazkia]
  keyword_labels: [Gako-hitzak, Hitz gakoak]
  meta_labels: [Egilea, Data]
  boilerplate_phrases: [eskubide guztiak erreserbatuta]
  chapter_labels: [Kapitulua, Eranskina]
