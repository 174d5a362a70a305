# The lists in this file are model-written, and unchecked by native speakers.
format: 2
code: ja
name: Japanese
aliases: [jpn, 日本語]

words:
  letters: "\u3005\u3041-\u30FF\u3400-\u9FFF"

sentences:
  tight_marks: [．]
  # Particles that carry a sentence on from a quotation.
  quotatives: [と, って, が, を, の, は, に, など, 等, や]

stop_words:
  stopwordsiso: ja
  common: [の, に, は, を, た, が, で, て, と, し, も, な, する, から, いる, こと]
  # Endings that ICU's dictionary cuts off as words.
  add: [
    っ, った, って, れる, られる, られ, ます, ました, ません, でした, です, だっ, てい, ている, ていた, され, された, される, した, して, しま, ない,
    なか, かっ, る, り, ら, く, す, ま, わ, け, め, え, ん,
  ]

lists:
  dangling: [しかし, また, そして, だが, それ, これ, さらに, 一方, 彼, 彼女]
  connectives: [しかし, また, そして, だが, さらに]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [要旨, 要約, 概要, 抄録, あらまし, エグゼクティブサマリー]
  reference_headings: [参考文献, 引用文献, 文献, 参考資料, 出典, 外部リンク, 関連項目]
  contents_headings: [目次]
  note_headings: [注, 脚注, 注釈]
  boilerplate_headings: [謝辞, 利益相反, 著者紹介, 免責事項]
  caption_labels: [図, 表, 写真]
  credit_labels: [出典, 出所, 写真, 撮影]
  keyword_labels: [キーワード]
  meta_labels: [著者, 日付, 公開日, 更新日, 作成日, 件名, 出席者, 電話]
  boilerplate_phrases: [無断転載を禁じます, 無断転載禁止]
  chapter_labels: [第, 付録]
