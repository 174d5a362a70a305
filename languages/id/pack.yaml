# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: id
name: Indonesian
aliases: [ind, bahasa indonesia]

words:
  letters: a-zé

sentences:
  abbreviations: [
    Dr., Drs., Ir., Prof., Bpk., Sdr., Jl., Hj., Kab., Kec., Rp., hlm., tgl., a.n., Ny., Nn., Tn.,
  ]
  final_abbreviations: [dll., dsb., dst., dkk., Tbk.]
  number_abbreviations: [No.]

stop_words:
  stopwordsiso: id
  common: [
    yang, dan, di, dengan, untuk, dari, ini, itu, dalam, tidak, pada, akan, ke, adalah, atau, juga,
    karena, bisa, bahwa, oleh,
  ]
  keep: [
    besar, kecil, tinggi, waktu, tempat, masalah, bulan, bekerja, penting, jumlah, panjang, umum,
    kasus, pertanyaan, jawaban, pihak, keadaan,
  ]

stemmer:
  snowball: indonesian

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Abstrak, Ringkasan, Ringkasan eksekutif, Intisari]
  reference_headings: [
    Daftar pustaka, Referensi, Daftar rujukan, Kepustakaan, Pranala luar, Lihat pula,
  ]
  contents_headings: [Daftar isi, Daftar gambar, Daftar tabel]
  note_headings: [Catatan, Catatan kaki]
  boilerplate_headings: [Ucapan terima kasih]
  caption_labels: [Gambar, Tabel, Grafik]
  credit_labels: [Sumber, Foto]
  keyword_labels: [Kata kunci]
  meta_labels: [Penulis, Editor, Tanggal, Diterima, Diterbitkan, Baca juga]
  bylines: [Oleh]
  boilerplate_phrases: [hak cipta dilindungi]
  chapter_labels: [Bab, Bagian, Pasal, Lampiran]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [tidak, bukan, belum, tak]
  conditions: [jika, kalau, apabila]
  # Openings that lean on the sentence before.
  dangling: [dia, ia, mereka, ini, itu, tetapi, tapi, namun, dan, oleh karena itu, selain itu]
