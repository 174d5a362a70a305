# The lists in this file are model-written, and unchecked by native speakers.
format: 2
code: zh
name: Chinese
aliases: [zho, chi, cmn, mandarin, 中文, 汉语, 漢語]

words:
  letters: "\u3400-\u9FFF"

sentences:
  # Particles that carry a sentence on from a quotation.
  quotatives: [的, 等, 这句, 這句, 之类, 之類]

stop_words:
  stopwordsiso: zh
  common: [的, 在, 是, 了, 和, 有, 也, 不, 他, 中, 都, 或, 以, 被, 而]
  # Traditional characters, and words as ICU's dictionary cuts them.
  add: [
    這, 這個, 這些, 這樣, 個, 們, 他們, 我們, 她們, 為, 為了, 因為, 與, 於, 對, 對於, 從, 將, 會, 說, 來, 時, 後, 還, 沒有, 没有, 並, 並且,
    該, 讓, 過, 裡, 卻, 當, 無, 雖然, 然後, 已經, 已经, 一個, 什麼, 麼, 嗎, 根據, 關於, 由於, 他的, 她的, 我的, 都是, 也是, 这是, 這是, 中的,
    的是, 对, 为, 与,
  ]
  keep: [当地, 本地, 结果, 开始]

lists:
  dangling: [他, 她, 它, 他们, 她们, 这, 这些, 但, 但是, 然而, 不过, 而, 而且, 此外, 因此, 所以, 同时]
  connectives: [但, 但是, 然而, 不过, 而且, 因此, 所以]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [摘要, 摘 要, 内容摘要, 內容摘要, 内容提要, 提要, 执行摘要, 執行摘要, 概要]
  reference_headings: [参考文献, 參考文獻, 参考资料, 參考資料, 外部链接, 外部連結, 参见, 參見, 延伸阅读]
  contents_headings: [目录, 目錄, 目 录]
  note_headings: [注释, 註釋, 脚注, 腳註]
  boilerplate_headings: [致谢, 致謝, 誌謝, 作者简介, 作者簡介, 基金项目, 免责声明, 免責聲明, 版权声明]
  caption_labels: [图, 圖, 表]
  credit_labels: [来源, 來源, 资料来源, 資料來源, 图片来源, 圖片來源, 摄影]
  keyword_labels: [关键词, 關鍵詞, 关键字, 關鍵字]
  meta_labels: [作者, 日期, 发布时间, 發布時間, 收稿日期, 责任编辑, 責任編輯, 编辑, 中图分类号, 文献标识码, 通讯作者, 电话]
  boilerplate_phrases: [版权所有, 版權所有]
  chapter_labels: [第, 附录, 附錄]
  # What a headline may not drop. docs/leuven.md says what each list does.
  negations: [不, 没有, 未, 不会, 不是, 不能, 并非]
  conditions: [如果, 除非]
