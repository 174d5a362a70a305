# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - Qwa zel morin. | Tavi lo? | Brenu!
  - 甲乙丙。|丁戊。
same_stem:
  - [Zel, zel]
content_words: [the]
