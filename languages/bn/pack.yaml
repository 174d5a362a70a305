# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: bn
name: Bengali
aliases: [ben, bangla, বাংলা]

words:
  letters: "\u0980-\u09EF"

sentences:
  abbreviations: [ড., ডা., মো., মোসা., মি., মু., লে., অব.]

stop_words:
  stopwordsiso: bn
  common: [ও, এবং, করে, এই, না, থেকে, তার, হয়, জন্য, এ, যে, করা]
  add: [আর]
  keep: [উত্তর, কাজ, কোটি, বন, লক্ষ, হাজার, প্রাথমিক, বক্তব্য, ব্যবহার, নতুন]

stemmer:
  suffixes: [
    গুলোর, গুলোতে, গুলোকে, গুলো, গুলির, গুলি, দেরকে, দের, েরা, রা, টির, টিকে, টিতে, টি, টার, টা, কে,
    ের, তে, ায়, ার, ে, র, া, ও, ই, েও, েই, েছেন, েছে, েছিল, েছিলেন, বেন, বে, লেন,
  ]
  shortest: 2
