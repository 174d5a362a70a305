# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: tl
name: Tagalog
aliases: [tgl, fil, filipino]

words:
  letters: a-zñ
  # Accents are written only in dictionaries and to avoid doubt.
  ignore: "\u0300\u0301\u0302"
  elisions: ["'y", "'t"]

sentences:
  abbreviations: [
    Gng., Bb., Dr., Dra., Prop., Atty., Engr., Sen., Gob., Hen., Sta., Sto., Brgy., hal., Blg.,
  ]
  final_abbreviations: [atbp., Jr., Sr., Inc.]

stop_words:
  stopwordsiso: tl
  common: [ng, sa, ang, na, at, mga, ay, ni, si, hindi, ito, para, kung, may, isang, siya, nang]
  add: [rin, lang, lamang, naman, po, ba, nga, daw, raw, yung, upang, kanyang, kaniyang, kanilang]

stemmer:
  prefixes: [
    nakapag, makapag, pinaka, ipinag, nakaka, nagpa, magpa, naka, maka, pina, ipag, mag, nag, pag,
  ]
  suffixes: [han, hin, an, in]
  shortest: 4

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Abstrak, Buod]
  reference_headings: [Mga sanggunian, Sanggunian, Talasanggunian]
  contents_headings: [Talaan ng nilalaman, Nilalaman]
  note_headings: [Mga tala]
  boilerplate_headings: [Pasasalamat]
  caption_labels: [Pigura, Talahanayan, Larawan]
  credit_labels: [Pinagmulan, Larawan]
  keyword_labels: [Mga susing salita]
  meta_labels: [May-akda, Petsa]
  bylines: [Ni]
  chapter_labels: [Kabanata, Bahagi]
  # Openings that lean on the sentence before.
  dangling: [siya, sila, ito, pero, ngunit, subalit, at, kaya, gayunpaman]
