# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Жаңы көпүрө кечээ шаарда ачылды. |
    Бул өлкөдөгү эң узун көпүрө жана ал баары үчүн акысыз.
same_stem:
  - [шаар, шаарда]
stop_words: [жана]
content_words: [көпүрө]
