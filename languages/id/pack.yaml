# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: id
name: Indonesian
aliases: [ind, bahasa indonesia]

words:
  letters: a-zé

sentences:
  abbreviations: [Dr., Drs., Ir., Prof., Bpk., Sdr., Jl., Hj., Kab., Kec., Rp., hlm., tgl., a.n.]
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
