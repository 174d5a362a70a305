# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: mn
name: Mongolian
aliases: [mon, khk, монгол]

words:
  letters: абвгдежзийклмнопрстуфхцчшыьэюяёүө

sentences:
  abbreviations: [проф.]

stop_words:
  common: [нь, байна, гэж, байгаа, энэ, байсан, болон, юм, ба, би, ч, их]
  add: [
    тэр, талаар, нэг, бөгөөд, дээр, олон, түүний, бол, тэрээр, болно, дараа, болсон, бид, илүү, тус,
    хэлсэн, буй, хамгийн, болж, гэсэн, маш, дахь, өмнө, ямар, гэхдээ, мөн, тэд, үед, авсан, та, ийн,
    руу, л, миний, өөр, хойш, бусад, бүх, үеэр, биш, хувьд, хийсэн, үүнийг, зарим, тухай, ийм, байв,
    түүнийг, юу, эсвэл, тул, тулд, одоо, уу, ирсэн, д, дахин, хийж, байдал, авч, тэдний, бидний,
    надад, хэрхэн, хүртэл, намайг, байдаг, адил, нэмж, яг, түүнд, шиг, бус, мэт, анхны, гэвч, гэв,
    бие, дотор, гэх, олж, байлаа, гол, эсэх, хэлж, хэзээ, эдгээр, үйл, хэн, рүү, хүч, шууд, зөвхөн,
    орсон, анх, ихэнх, учраас, албан, хүссэн, дэх, дагуу, харин, тиймээс,
  ]

stemmer:
  suffixes: [
    ийн, х, ж, ыг, гүй, ын, ийг, ээ, т, тай, аа, ны, сан, тэй, ад, ээр, сэн, эд, нд, аас, ээс, ууд,
    даа, жээ, ид, той, оо, ний, гийн, лт, сон, гч, оос, хгүй, в, од, үүд, даг, дээ, лийн, хыг, гаа,
    гээр, лэх, оор, гаар, дийн, наас, ноос, хан, үүдийг, дэг, лыг, лын, на, хаа, өө, анд, гоор,
    гчид, доо, лэл, уудын, уулсан,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [гэвч, гэхдээ, харин, тиймээс, мөн, тэр, тэд, энэ]
  # What a headline may not drop.
  negations: [биш, үгүй]
  conditions: [хэрэв, хэрвээ]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Хураангуй]
  reference_headings: [Ном зүй, Эшлэл]
  contents_headings: [Агуулга, Гарчиг]
  caption_labels: [Зураг, Хүснэгт]
  credit_labels: [Эх сурвалж]
  keyword_labels: [Түлхүүр үг]
  chapter_labels: [Бүлэг]
