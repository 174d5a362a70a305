# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: lt
name: Lithuanian
aliases: [lit, lietuvių]

words:
  letters: a-ząčęėįšųūž

sentences:
  abbreviations: [pvz., t.y., dr., prof., doc., gerb., šv., žr., plg., tel., nr., vad., Ph.]
  final_abbreviations: [m., d., kt., pan., t.t., mln., mlrd., tūkst., proc., val., min., psl., str.]

stop_words:
  stopwordsiso: lt
  common: [
    ir, kad, į, su, yra, iš, o, buvo, tai, ar, savo, kaip, bet, ne, nuo, apie, jo, dėl, taip, arba,
  ]
  add: [yra, buvo, būti, bus, būtų, nėra, turi, gali, savo, jau, dar, labai, taip, pat, kaip, kai]

stemmer:
  snowball: lithuanian

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Santrauka, Anotacija]
  reference_headings: [Literatūra, Literatūros sąrašas, Šaltiniai]
  contents_headings: [Turinys]
  note_headings: [Pastabos, Išnašos]
  boilerplate_headings: [Padėka]
  caption_labels: [Pav, Paveikslas, Lentelė]
  credit_labels: [Šaltinis, Nuotrauka]
  keyword_labels: [Raktažodžiai, Reikšminiai žodžiai]
  meta_labels: [Autorius, Data, Paskelbta]
  boilerplate_phrases: [visos teisės saugomos]
  chapter_labels: [Skyrius, Dalis, Priedas]
  # Openings that lean on the sentence before.
  dangling: [jis, ji, jie, jos, tai, bet, tačiau, ir, todėl, taip pat, be to]
