# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: mi
name: Maori
aliases: [mri, mao, māori, te reo māori]

words:
  letters: a-zāēīōū

stop_words:
  common: [te, i, ki, ngā, e, o, a, me, he, ka, ana, ā]
  add: [
    mō, ko, kī, atu, tētahi, ia, mai, tana, kei, kāore, kua, hei, tino, rātou, tēnei, kia, ai, roto,
    engari, mea, ake, anō, nui, muri, ētahi, whai, mua, nā, rawa, puta, nō, mā, katoa, ahau, nei,
    au, mātou, pea, kore, taea, koe, pērā, tō, tā, mēnā, hunga, aha, rāua, rānei, ina, ēnei, tātou,
    ō, uru, maha, reira, ehara, ināianei, taku, ahakoa, mutu, rite, neke, raro, anake, waho, pēhea,
    heoi,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [engari, heoi, nō reira]
  # What a headline may not drop.
  negations: [kāore, ehara]
  conditions: [mēnā, mehemea]
