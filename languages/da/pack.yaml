# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: da
name: Danish
aliases: [dan, dansk]

words:
  letters: a-zæøåé

sentences:
  abbreviations: [
    f.eks., bl.a., dvs., ca., jf., kl., nr., dr., hr., prof., pga., iflg., ifm., mht., inkl.,
    ekskl., evt., hhv., vedr., tlf., adm., fx., pr.,
  ]
  final_abbreviations: [
    osv., m.m., m.fl., mv., etc., kr., mio., mia., pct., f.Kr., e.Kr., jan., feb., aug., sept.,
    okt., nov., dec.,
  ]
  number_abbreviations: [stk., kap., fig.]
  ordinals: true

stop_words:
  stopwordsiso: da
  common: [
    og, i, at, det, er, en, til, på, af, for, med, der, den, har, de, ikke, som, et, om, fra, sig,
    eller,
  ]
  add: [
    blevet, bliver, siger, sagde, ifølge, mellem, mod, uden, gennem, derfor, nogen, noget, enhver,
    hvad,
  ]
  keep: [mand, store, stor, lille]

stemmer:
  snowball: danish

lists:
  dangling: [han, hun, hans, hendes, deres, dette, disse, men, og, derfor, desuden, dog]
  connectives: [men, og, eller, derfor, desuden, dog]
