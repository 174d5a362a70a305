# The lists in this file are model-written, and unchecked by native speakers.
format: 2
code: ko
name: Korean
aliases: [kor, 한국어]

words:
  letters: "\uAC00-\uD7A3"

sentences:
  # Particles that carry a sentence on from a quotation.
  quotatives: [라고, 이라고, 라며, 이라며, 라는, 이라는, 하고, 하며, 하는]

stop_words:
  stopwordsiso: ko
  common: [이, 그, 수, 있다, 및, 등, 있는, 한, 것, 또는, 대한, 할, 위해, 모든, 그리고, 것이다]

stemmer:
  suffixes: [
    에서는, 으로는, 에게는, 이라고, 했습니다, 합니다, 입니다, 에서도, 으로, 에서, 에게, 에는, 까지, 부터, 보다, 처럼, 라고, 이다, 했다, 한다, 하는, 하고,
    하여, 된다, 됐다, 되는, 들은, 들이, 들을, 들의, 은, 는, 이, 가, 을, 를, 의, 에, 와, 과, 도, 로, 만, 한, 할,
  ]
  shortest: 2

lists:
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [요약, 초록, 국문초록, 국문 초록, 국문요약, 요 약]
  reference_headings: [참고문헌, 참고 문헌, 참고자료, 참고 자료, 외부 링크, 같이 보기]
  contents_headings: [목차, 차례, 목 차]
  note_headings: [각주, 주석]
  boilerplate_headings: [감사의 글, 사사]
  caption_labels: [그림, 표, 사진]
  credit_labels: [출처, 자료, 사진]
  keyword_labels: [주제어, 키워드, 핵심어]
  meta_labels: [저자, 작성자, 날짜, 입력, 수정, 발행일, 전화]
  boilerplate_phrases: [무단 전재, 무단전재]
  chapter_labels: [제, 부록]
  # Openings that lean on the sentence before.
  dangling: [그는, 그녀는, 그들은, 이는, 이것은, 그러나, 하지만, 그리고, 또한, 또, 따라서, 그래서, 한편]
