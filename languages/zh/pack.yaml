# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: zh
name: Chinese
aliases: [zho, chi, cmn, mandarin, 中文, 汉语, 漢語]

words:
  letters: "\u3400-\u9FFF"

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
