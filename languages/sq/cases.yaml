# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Ura e re u hap dje në qytet nga z. Hoxha. |
    Ajo është më e gjata në vend dhe është falas për të gjithë.
same_stem:
  - [qytet, qyteti, qytetit]
stop_words: [të]
content_words: [qytet]
