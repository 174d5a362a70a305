# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: to
name: Tongan
aliases: [ton, lea fakatonga]

words:
  letters: a-záéíóúāēīōūʻ
  # The letter is typed as any of several apostrophes.
  replace: {ʻ: "'", ‘: "'"}

stop_words:
  common: [e, he, ʻi, ʻa, ha, ʻo, ne, ko, ʻe, ki, ke, ʻoku]
  add: [
    mo, ia, pea, kau, ai, ʻikai, pehē, kuo, hono, nau, naʻá, ʻene, pē, taha, atu, lahi, meʻa, ka,
    naʻe, maʻu, toe, heʻene, ʻaki, meí, te, taimi, hili, lava, mei, u, ni, pe, hangē, tau, fai, kia,
    niʻihi, mau, loto, kei, muʻa, lolotonga, kotoa, founga, koeʻuhi, ou, hake, ange, iá, ʻokú,
    ʻenau, aí, kinautolu, maʻá, fekauʻaki, sio, tokolahi, ní, ʻeku, au, kehe, tā, pau, honau,
    malava, totonu, kuó, toki, laka, siʻi, faʻa, taimí, neongo, heʻeku, talu, hoku,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [ka, pea]
  # What a headline may not drop.
  negations: [ʻikai]
  conditions: [kapau]
