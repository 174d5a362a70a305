# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: bn
name: Bengali
aliases: [ben, bangla, বাংলা]

words:
  letters: "\u0980-\u09EF"

sentences:
  abbreviations: [ড., ডা., মো., মোসা., মি., মু., লে., অব.]
  # A vertical bar is often typed for the danda.
  tight_marks: ["|"]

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

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [সারসংক্ষেপ, সারাংশ]
  reference_headings: [তথ্যসূত্র, গ্রন্থপঞ্জি, বহিঃসংযোগ, আরও দেখুন]
  contents_headings: [সূচিপত্র]
  note_headings: [টীকা, পাদটীকা]
  boilerplate_headings: [কৃতজ্ঞতা স্বীকার]
  caption_labels: [চিত্র, সারণি]
  credit_labels: [সূত্র, উৎস, ছবি]
  keyword_labels: [মূল শব্দ]
  meta_labels: [লেখক, তারিখ, প্রকাশিত, আপডেট, আরও পড়ুন]
  boilerplate_phrases: [সর্বস্বত্ব সংরক্ষিত]
  chapter_labels: [অধ্যায়, পরিচ্ছেদ, পরিশিষ্ট]
