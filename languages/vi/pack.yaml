# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: vi
name: Vietnamese
aliases: [vie, tiếng việt]

words:
  letters: a-zàáâãèéêìíòóôõùúýăđĩũơưạ-ỹ

sentences:
  abbreviations: [TP., Tp., TS., ThS., GS., PGS., BS., TT., Tr.]
  final_abbreviations: [v.v.]

stop_words:
  stopwordsiso: vi
  common: [
    và, của, là, có, được, trong, các, không, cho, những, một, với, người, để, này, đã, khi, về,
  ]
  keep: [tháng, chuyện, thanh, quyết, sạch]

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [Tóm tắt]
  reference_headings: [Tài liệu tham khảo, Tham khảo, Liên kết ngoài, Xem thêm]
  contents_headings: [Mục lục]
  note_headings: [Chú thích, Ghi chú]
  boilerplate_headings: [Lời cảm ơn]
  caption_labels: [Hình, Bảng, Biểu đồ]
  credit_labels: [Nguồn, Ảnh]
  keyword_labels: [Từ khóa, Từ khoá]
  meta_labels: [Tác giả, Ngày nhận bài, Ngày đăng, Cập nhật]
  boilerplate_phrases: [bảo lưu mọi quyền]
  chapter_labels: [Chương, Phần, Điều, Phụ lục]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [không, chưa, chẳng]
  conditions: [nếu]
  # Openings that lean on the sentence before.
  dangling: [
    ông ấy, bà ấy, anh ấy, cô ấy, họ, nó, điều này, nhưng, và, tuy nhiên, vì vậy, do đó, ngoài ra,
  ]
