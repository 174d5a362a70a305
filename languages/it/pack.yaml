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
