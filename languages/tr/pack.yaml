# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: tr
name: Turkish
aliases: [tur, türkçe]

words:
  letters: a-zçğıöşüâîûİ
  # Dotted and dotless i are different letters, in capitals too.
  replace: {I: ı, İ: i}

sentences:
  abbreviations: [
    Dr., Prof., Doç., Yrd., Av., Sn., Op., Uzm., Org., Alb., Hz., Cad., Sok., Mah., Apt., örn.,
    bkz., Tel., St., M.Ö., M.S.,
  ]
  final_abbreviations: [vb., vs., vd., Ltd., Şti., A.Ş., yy.]
  number_abbreviations: [No.]
  ordinals: true

stop_words:
  stopwordsiso: tr
  common: [ve, bir, bu, da, de, için, ile, olarak, daha, en, olan, çok, her, veya]
  add: [ama]
  keep: [kaynak, milyon, milyar]

stemmer:
  snowball: turkish

lists:
  dangling: [o, bu, bunlar, onlar, ama, ancak, fakat, ve, ayrıca, bu nedenle]
  connectives: [ama, ancak, fakat, ve, ayrıca]
