# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: ms
name: Malay
aliases: [msa, may, zsm, zlm, bahasa melayu, melayu]

words:
  letters: a-zé

sentences:
  abbreviations: [Dr., Prof., En., Pn., Tn., Hj., Jln., Sdn., Mohd., Abd.]
  final_abbreviations: [dll., dsb., Bhd.]
  number_abbreviations: [No.]

stop_words:
  # The list in stopwordsiso is the commonest words of a newspaper, topics and names among them.
  common: [
    yang, dan, di, dengan, untuk, dalam, ini, itu, tidak, pada, akan, ke, adalah, atau, daripada,
    kepada, kerana, boleh, bahawa, oleh,
  ]
  add: [
    dari, juga, ia, dia, beliau, mereka, kami, kita, saya, anda, awak, ada, ialah, iaitu, telah,
    sudah, sedang, masih, belum, pernah, hanya, sahaja, lebih, paling, sangat, amat, lagi, pula,
    pun, bagi, tentang, mengenai, terhadap, antara, sejak, hingga, sehingga, selepas, sebelum,
    semasa, ketika, apabila, jika, sekiranya, supaya, agar, tetapi, namun, walaupun, serta, sebagai,
    seperti, secara, melalui, tanpa, atas, bawah, semua, setiap, tiap, segala, sebarang, beberapa,
    satu, suatu, sesuatu, seorang, sebuah, para, tersebut, apa, siapa, mana, bagaimana, bukan,
    tiada, dapat, perlu, mahu, hendaklah, menjadi, merupakan, mempunyai, berkata, katanya, kata,
    sendiri, lain, sama, maka, turut, termasuk, menurut,
  ]

stemmer:
  # The two languages share their affixes.
  snowball: indonesian

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Abstrak, Ringkasan, Ringkasan eksekutif]
  reference_headings: [Rujukan, Bibliografi, Pautan luar]
  contents_headings: [Kandungan, Isi kandungan]
  note_headings: [Nota, Nota kaki]
  boilerplate_headings: [Penghargaan]
  caption_labels: [Rajah, Jadual, Gambar]
  credit_labels: [Sumber, Foto]
  keyword_labels: [Kata kunci]
  meta_labels: [Penulis, Tarikh, Diterbitkan]
  bylines: [Oleh]
  boilerplate_phrases: [hak cipta terpelihara]
  chapter_labels: [Bab, Bahagian, Lampiran]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [tidak, bukan, belum, tak]
  conditions: [jika, kalau, sekiranya]
  # Openings that lean on the sentence before.
  dangling: [dia, beliau, mereka, ini, itu, tetapi, namun, dan, oleh itu, selain itu]
