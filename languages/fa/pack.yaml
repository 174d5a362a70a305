# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: fa
name: Persian
aliases: [fas, per, pes, prs, farsi, فارسی]

words:
  letters: ءآأؤئابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهۀةیيكى
  ignore: "\u064B\u064C\u064D\u064E\u064F\u0650\u0651\u0652\u0640"
  replace: {ي: ی, ى: ی, ك: ک}

stop_words:
  stopwordsiso: fa
  common: [و, در, به, از, که, این, را, با, است, برای, آن, یک, خود, تا, بر, هم, یا, شده, هر]
  keep: [مردم, زمان, بزرگ, جدید, خدمات, امور, جریان, زمینه, نگاه, شدید, ویژه]

stemmer:
  snowball: persian
