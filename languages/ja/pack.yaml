# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: ja
name: Japanese
aliases: [jpn, 日本語]

words:
  letters: "\u3005\u3041-\u30FF\u3400-\u9FFF"

sentences:
  tight_marks: [．]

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
