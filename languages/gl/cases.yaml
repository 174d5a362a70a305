# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    O Sr. Castro abriu a ponte nova da vila. |
    É unha das máis longas do país e os veciños xa non teñen que coller a barca.
same_stem:
  - [ponte, pontes]
stop_words: [unha]
content_words: [ponte]
