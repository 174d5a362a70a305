# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - 새 다리가 어제 개통됐다. | 이 다리는 모든 시민이 이용할 수 있다.
same_stem:
  - [학교, 학교에서, 학교는]
stop_words: [그리고]
content_words: [다리]
