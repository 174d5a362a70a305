# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: fi
name: Finnish
aliases: [fin, suomi]

words:
  letters: a-zäöåšž

sentences:
  abbreviations: [esim., mm., ns., n., ks., vrt., prof., tri., puh., klo., os., synt., engl., ts.]
  final_abbreviations: [jne., ym., yms., tms., eaa., jaa., eKr., jKr., milj., mrd.]
  ordinals: true

stop_words:
  stopwordsiso: fi
  common: [ja, on, ei, että, oli, se, mutta, ovat, kun, myös, tai, ole, sen, kuin, joka]
  add: [jos]
  keep: [
    uusi, uuden, uutta, uusia, uudet, suuri, suuren, suuria, suurin, pieni, vaikea, tavoitteena,
  ]

stemmer:
  snowball: finnish
