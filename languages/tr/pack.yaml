# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: tr
name: Turkish
aliases: [tur, türkçe]

words:
  letters: a-zçğıöşüâîûİ
  # Dotted and dotless i are different letters, in capitals too.
  replace: {I: ı, İ: i}

sentences:
  abbreviations: [
    Dr., Prof., Doç., Yrd., Av., Sn., Op., Uzm., Org., Alb., Hz., Cad., Sok., Mah., Apt., örn.,
    bkz., Tel., St., M.Ö., M.S.,
  ]
  final_abbreviations: [vb., vs., vd., Ltd., Şti., A.Ş., yy.]
  number_abbreviations: [No.]
  ordinals: true

stop_words:
  stopwordsiso: tr
  common: [ve, bir, bu, da, de, için, ile, olarak, daha, en, olan, çok, her, veya]
  add: [ama]
  keep: [kaynak, milyon, milyar]

stemmer:
  snowball: turkish

lists:
  dangling: [o, bu, bunlar, onlar, ama, ancak, fakat, ve, ayrıca, bu nedenle]
  connectives: [ama, ancak, fakat, ve, ayrıca]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Özet, Öz, Yönetici özeti]
  reference_headings: [Kaynaklar, Kaynakça, Referanslar, Dış bağlantılar]
  contents_headings: [İçindekiler]
  note_headings: [Notlar, Dipnotlar]
  boilerplate_headings: [Teşekkür, Çıkar çatışması]
  caption_labels: [Şekil, Tablo, Çizelge, Grafik, Resim]
  credit_labels: [Kaynak, Fotoğraf]
  keyword_labels: [Anahtar kelimeler, Anahtar sözcükler]
  meta_labels: [Yazar, Tarih, Geliş tarihi, Kabul tarihi, Güncelleme, Konu]
  boilerplate_phrases: [tüm hakları saklıdır]
  chapter_labels: [Bölüm, Kısım, Madde, Ek]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [değil, yok, asla]
  conditions: [eğer]
