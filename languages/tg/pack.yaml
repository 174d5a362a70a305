# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: tg
name: Tajik
aliases: [tgk, тоҷикӣ]

words:
  letters: абвгдежзийклмнопрстуфхчшъьэюяёўғқҳҷӣӯ

sentences:
  abbreviations: [проф., кӯч.]

stop_words:
  common: [ки, дар, ба, ва, аз, ӯ, бо, ин, барои, он, аст, ман]
  add: [
    гуфт, кард, онҳо, мо, карда, буд, то, худ, худро, вале, дорад, як, шуд, хоҳад, бораи, дод,
    дигар, баъд, хеле, нишон, ҳам, ё, бояд, шумо, вақте, агар, пас, чунин, бошад, онро, ҳамаи, зеро,
    ҳар, метавонад, яке, пеш, ҳоло, дошт, зиёд, бар, ҷониби, и, оё, баъди, қайд, вай, аммо, ҳама,
    пайдо, қабл, ҳеҷ, ягон, на, дорам, баъзе, оне, боз, афзуд, танҳо, ӯро, ҳамин, ҳол, монанди,
    ҳамчунин, дошта, бино, айни, иброз, набуд, сар, ёфт, ҳатто, маро, диҳад, низ, эҳтимол, худи,
    байни, зиёда, гоҳ, имрӯз, чи,
  ]

stemmer:
  suffixes: [
    и, ро, ӣ, ҳои, ии, нд, анд, ҳо, е, аш, ам, ан, они, ани, аст, ем, кунии, ияти, ааст, иро, оти,
    еро, аанд, у, ҳоро, ин, от, ед, шавии, шуда, яти, шавӣ, тар, ият, онро, наш, гӣ, анаш, дор, оне,
    ашон, гон, ест, нок,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [аммо, вале, ва, бинобар ин, ӯ, онҳо, ин]
  # What a headline may not drop.
  negations: [не, нест, ҳеҷ]
  conditions: [агар]
