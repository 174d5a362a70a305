# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: be
name: Belarusian
aliases: [bel, беларуская]

words:
  letters: абвгдежзйклмнопрстуфхцчшыьэюяёіў

sentences:
  abbreviations: [вул., праф., напр., імя., сп.]

stop_words:
  common: [і, ў, што, у, на, з, не, ён, гэта, як, да, па]
  add: [
    за, калі, я, для, але, яго, сказаў, ад, якія, які, каб, больш, а, яны, пасля, мы, быў, будзе,
    таго, яна, аб, тым, якая, вельмі, іх, так, было, таксама, яе, пра, была, былі, можа, таму,
    гэтым, ці, вы, года, мае, толькі, сказала, могуць, яшчэ, быць, будуць, чым, мяне, або, тое,
    праз, ім, перад, са, дзе, хто, адзін, некалькі, б, пад, якіх, іншыя, ва, якое, нават, іншых,
    цяпер, мне, трэба, усё, яму, ёсць, нас, якую, без, якога, супраць, над, зараз, сваю, сваёй,
    гады, гэтай, некаторыя, падчас, тых, каля, якой, аднак, пры, сёння, ўсіх, такія, свае, усе,
    чаму, магчыма, самых, ніколі, дня, разам, якасці, ўжо, мог, гэтыя, вам, раз, многія, гэтых,
    кожны,
  ]

stemmer:
  suffixes: [
    ы, ў, м, е, у, х, аў, ам, мі, ла, га, лі, ага, амі, ах, ую, ая, юць, ецца, це, зе, ючы, лася,
    цы, ўся, іх, ім, оў, шы, яй, уць, ўшы,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [але, аднак, таму, таксама, і, ён, яна, яны, яго, гэта]
  # What a headline may not drop.
  negations: [не, няма, ні, ніколі]
  conditions: [калі]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Анатацыя, Рэзюмэ]
  reference_headings: [Літаратура, Спасылкі, Крыніцы]
  contents_headings: [Змест]
  caption_labels: [Малюнак, Табліца]
  credit_labels: [Крыніца, Фота]
  keyword_labels: [Ключавыя словы]
  chapter_labels: [Раздзел, Глава, Артыкул]
