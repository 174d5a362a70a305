# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: ig
name: Igbo
aliases: [ibo, asụsụ igbo]

words:
  letters: a-zṅịọụ
  elisions: [n']

stop_words:
  common: [na, nke, ndị, ahụ, ọ, ya, ka, ihe, bụ, onye, kwuru, a]
  add: [
    ga, dị, maka, ha, otu, ma, ike, m, ebe, o, iji, yana, anyị, ime, mana, mgbe, nọ, aga, ọzọ, gara,
    niile, eme, bụrụ, enwere, bụla, ugbu, site, enweghị, wee, ihi, si, ị, ọtụtụ, naanị, etiti,
    ụfọdụ, ekwu, abịa, ji, tupu, kemgbe, karịa, kwesịrị, esi, ofe, gị, siri, imirikiti, okpuru,
    uche, abụ, ruru, ịdị, ole, ikwu, ọkụ, ezi, ịga, nka, juru, nso,
  ]

stemmer:
  prefixes: [a, e, ị, i, n, em, eme, enw, gba, da, kwu]
  suffixes: [
    re, la, ghị, kwa, pụta, ri, gharị, kwara, sị, chara, do, ela, kọta, tụ, si, gbu, beghị, ghi, sa,
    ba, kasị, kwala, kwu, li, lite, nwe, ola, pụtara, rịta, zị,
  ]
  repeat: true
  length: 4
  compound: 9
  exceptions: [
    europe, america, english, nwada, indonesia, north, arizona, daley, inrupt, elvie, nugroho,
    national, davis, iowa, european, nọvemba, nottingham, east, atkinson, abercrombie, ewumewu,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [mana, ya mere, ọ, ha]
  # What a headline may not drop.
  negations: [abụghị, adịghị]
  conditions: [ọ bụrụ]
