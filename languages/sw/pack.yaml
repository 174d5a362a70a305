# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: sw
name: Swahili
aliases: [swa, swh, kiswahili]

words:
  letters: a-z

sentences:
  abbreviations: [Bw., Bi., Dk., Dkt., Prof., Mhe., Mt., k.m., k.v., Sh., Ksh., Tsh.]
  final_abbreviations: [n.k.]

stop_words:
  stopwordsiso: sw
  common: [na, ya, wa, kwa, katika, ni, za, la, kuwa, kama, cha, au, yake]
  add: [
    au, ama, hii, hizi, hizo, hili, hilo, huu, huyo, huyu, hawa, hao, haya, hayo, hiki, hicho, hapa,
    pale, ambao, ambayo, ambaye, ambapo, ambazo, ambacho, ambalo, ambavyo, vya, mwa, kuhusu, kabla,
    kati, dhidi, kutokana, kupitia, tangu, hivi, ndio, ndiyo, ndiye, si, sio, siyo, bado, sababu,
    ikiwa, iwapo, ingawa, anasema, amesema, alikua, kuna, ana, ina, wana, sisi, wewe, yetu, wetu,
    lake, chake, zao, yote, zote, baadhi, wengi, nyingi, mengi, nyingine, je, mbali, pa, hiyo,
    kwamba, huko, ajili, wenye, yenye, kabisa, kadhaa, hakuna, yoyote, wala,
  ]
  keep: [nonkungu, sauti]

stemmer:
  length: 7

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Muhtasari, Ikisiri]
  reference_headings: [Marejeo, Marejeleo, Viungo vya nje]
  contents_headings: [Yaliyomo]
  note_headings: [Tanbihi]
  boilerplate_headings: [Shukrani]
  caption_labels: [Kielelezo, Jedwali, Mchoro]
  credit_labels: [Chanzo, Picha, Chanzo cha picha, Maelezo ya picha]
  keyword_labels: [Maneno muhimu]
  meta_labels: [Mwandishi, Tarehe]
  bylines: [Na]
  boilerplate_phrases: [haki zote zimehifadhiwa]
  chapter_labels: [Sura, Sehemu, Kiambatisho]
  # Openings that lean on the sentence before.
  dangling: [yeye, wao, hii, hiyo, lakini, hata hivyo, kwa hiyo, pia, aidha]
