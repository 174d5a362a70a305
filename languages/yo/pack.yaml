# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: yo
name: Yoruba
aliases: [yor, yorùbá]

words:
  letters: a-zẹọṣ
  # Tone marks and the dots below are often left out, so words are compared without them.
  ignore: "\u0300\u0301\u0304\u0323\u0329"

stop_words:
  stopwordsiso: yo
  common: [ni, ti, awon, si, o, won, naa, ati, pe, lati, se, fun, ko, ninu, bi, je, lo, fi]
  add: [
    naa, yii, yoo, ko, ki, to, lo, ba, bo, fi, ri, si, sii, se, pe, wipe, tabi, sugbon, amo, nitori,
    nipa, lori, ninu, laarin, leyin, lehin, nigba, nibi, eyi, iyen, yen, awa, emi, iwo, eyin, yin,
    re, won, awon, ohun, eni, ara, ma, ti, tun, bee, bayi, bayii, gege, bii, ni, lati, pelu, kankan,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [ṣùgbọ́n, àmọ́, nítorí náà]
