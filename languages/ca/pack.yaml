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
