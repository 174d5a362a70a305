# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: bg
name: Bulgarian
aliases: [bul, български]

words:
  letters: абвгдежзийклмнопрстуфхцчшщъьюяѝ

sentences:
  abbreviations: [
    проф., доц., акад., инж., ул., бул., гр., напр., т.е., т.нар., вж., св., ген., тел.,
  ]
  final_abbreviations: [г., др., т.н., лв., млн., млрд., хил., пр.]
  number_abbreviations: [чл., ал., стр., бл., вх., ет., ап., фиг., табл.]

stop_words:
  stopwordsiso: bg
  common: [на, и, да, в, се, от, за, е, с, не, че, по, са, ще, като, си, до, това, или, които]
  keep: [живот, месец, годишен, новина, харесва]

stemmer:
  suffixes: [
    ищата, ията, ието, овете, евете, ите, ата, ята, ото, ето, ият, ове, еве, ия, ът, ят, та, то, те,
    ии, ие, а, я, о, е, и,
  ]

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Резюме, Анотация]
  reference_headings: [Литература, Библиография, Източници, Използвана литература]
  contents_headings: [Съдържание]
  note_headings: [Бележки]
  boilerplate_headings: [Благодарности]
  caption_labels: [Фигура, Фиг, Таблица, Графика]
  credit_labels: [Източник, Снимка]
  keyword_labels: [Ключови думи]
  meta_labels: [Автор, Дата, Публикувано]
  boilerplate_phrases: [всички права запазени]
  chapter_labels: [Глава, Част, Раздел, Приложение]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [не, няма, никога]
  conditions: [ако]
  # Openings that lean on the sentence before.
  dangling: [той, тя, те, това, но, и, обаче, затова, също]
