# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: ga
name: Irish
aliases: [gle, gaeilge]

words:
  letters: a-záéíóú
  elisions: [d', b', m']

sentences:
  abbreviations: [Dr., Uas., m.sh., lch., uimh., Co.]
  final_abbreviations: [srl., Teo., r.n., i.n.]

stop_words:
  stopwordsiso: ga
  common: [an, a, agus, na, ar, i, go, le, is, ag, sa, de, do, bhí, sé, tá, sin, seo, nó, chun]
  add: [
    atá, bhfuil, raibh, beidh, bheith, níl, ann, acu, aige, aici, air, orthu, leo, dóibh, féin,
    eile, aon, uile, mar, má, nuair, freisin, ansin, anois, cé, dúirt,
  ]

stemmer:
  snowball: irish

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Achoimre]
  reference_headings: [Tagairtí, Leabharliosta, Foinsí]
  contents_headings: [Clár, Clár ábhair]
  note_headings: [Nótaí]
  boilerplate_headings: [Buíochas]
  caption_labels: [Fíor, Tábla]
  credit_labels: [Foinse]
  keyword_labels: [Eochairfhocail]
  meta_labels: [Údar, Dáta]
  boilerplate_phrases: [gach ceart ar cosaint]
  chapter_labels: [Caibidil, Cuid, Aguisín]
  # Openings that lean on the sentence before.
  dangling: [ach, agus, mar sin, áfach, freisin]
