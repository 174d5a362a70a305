# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: ar
name: Arabic
aliases: [ara, arb, العربية]

words:
  letters: ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي
  # Short vowels and the stretching stroke.
  ignore: "\u064B\u064C\u064D\u064E\u064F\u0650\u0651\u0652\u0640"

sentences:
  abbreviations: [د., أ.د., ص.ب.]

stop_words:
  stopwordsiso: ar
  common: [
    في, من, على, أن, إلى, عن, التي, الذي, مع, ما, لا, أو, هذا, هذه, كان, بين, كل, ذلك, بعد, قد,
  ]
  add: [
    إلا, أنه, أنها, بأن, لأن, أيضا, أي, أحد, إحدى, تكون, وذلك, وهذا, وهذه, والتي, والذي, وعلى, وإن,
    وأن, فإن, فقد, لقد, ليس, ليست, كانوا, يتم, عليهم, لهم, منهم, ولكن, وكذلك, وبعد, ومع,
  ]
  keep: [
    أب, أخ, حار, زيارة, قوة, لقاء, للامم, لوكالة, برس, مليار, مليون, مايو, ايار, عين, صباح, مساء,
    نهاية, الذاتي, اعادة,
  ]

stemmer:
  snowball: arabic
