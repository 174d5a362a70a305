# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: se
name: Northern Sami
aliases: [sme, davvisámegiella, sámegiella, north sami]

words:
  letters: a-záčđŋšŧžæøåäö

sentences:
  abbreviations: [omd., ee., gč., nr., dr., prof., dii.]
  final_abbreviations: [jna., jed., milj., o.Kr., m.Kr.]
  ordinals: true

stop_words:
  common: [
    ja, lea, leat, ahte, dat, ii, go, dan, maid, mii, son, lei, muhto, galgá, dahje, birra, sii,
    mat,
  ]
  add: [
    mun, don, moai, doai, soai, mu, du, su, min, din, sin, dát, dán, daid, dain, das, dasa, dál, de,
    dalle, dego, dahjege, danne, dasto, dušše, eai, in, it, eat, leai, ledje, lean, leamaš, livččii,
    leažžá, galget, sáhttá, sáhttet, ferte, šaddá, oažžu, dadjá, lohká, muitala, gii, geat, mas,
    masa, man, mo, movt, gos, goas, jus, vai, vaikko, sihke, ge, gal, nu, nai, ain, juo, vel, hui,
    eanet, buot, eará, okta, ovtta, iežas, iežaset, mielde, maŋŋel, ovdal, bokte, gaskkas, dihte,
    haga, vuostá, dáppe, doppe,
  ]

stemmer:
  length: 6

lists:
  # Openings that lean on the sentence before.
  dangling: [son, sii, dat, muhto, ja, danne]
