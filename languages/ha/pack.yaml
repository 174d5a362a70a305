# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: ha
name: Hausa
aliases: [hau, harshen hausa]

words:
  letters: a-zɓɗƙƴ

sentences:
  abbreviations: [Dr., Alh., Mal., Farf.]

stop_words:
  stopwordsiso: ha
  common: [
    da, a, ya, ta, na, ba, su, ne, ce, yi, kuma, cikin, za, mai, ko, daga, wani, suka, sun, ke,
  ]
  add: [
    da, daga, zuwa, kan, game, wa, wanda, wadda, waɗanda, wadanda, wasu, waɗannan, wadannan, cewa,
    kamar, saboda, domin, idan, har, tare, bayan, kafin, nan, can, nasa, nata, su, mu, ku, kai, ke,
    muka, kuka, aka, ake, suke, muke, suna, muna, ana, an, mun, kun, zai, zata, ci, yin, yadda,
    inda, abin, akwai, babu, bai, shin, duk, dukkan, sosai, kawai, haka, hakan, dai, kuwa, fa, masu,
    mata, masa, musu, wajen, yanzu,
  ]

stemmer:
  suffixes: [nsu, rsu, nsa, rsa, nta, rta, nmu, rmu, n, r]

lists:
  # Openings that lean on the sentence before.
  dangling: [shi, ita, su, amma, kuma, sai dai, saboda haka]
