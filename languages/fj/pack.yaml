# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: fj
name: Fijian
aliases: [fij, vosa vakaviti]

words:
  letters: a-z

stop_words:
  common: [na, ni, e, ena, o, me, ka, dua, a, sa, kei, mai]
  add: [
    ira, sega, kaya, tiko, era, kina, vei, ra, nona, oqo, ki, rawa, kena, koya, ga, vaka, au, sara,
    tu, baleta, oti, ia, nodra, se, dau, tale, cake, vata, eso, veika, tukuna, yani, vua, bera,
    duadua, tikoga, cava, loma, taucoko, talega, noqu, tekivu, vuqa, kevaka, kece, eda, yacova,
    noda, keitou, rau, walega, sotava, da, mada, me'u, ni'u, sivia, vakadua, mo, mr, rairai,
    vakakina, veivanua, keimami, volekata,
  ]

stemmer:
  suffixes: [
    taka, taki, na, ta, va, vi, ca, dra, ga, vola, levu, ma, vaki, qu, lailai, vaka, lewa, autaki,
    bula, lawa, mata, nua, qara, rau, vanua, vata,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [ia, ka]
  # What a headline may not drop.
  negations: [sega]
  conditions: [kevaka]
