# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Ua iritihia te e'a turu apî i nanahi ra i roto i te oire. |
    Ua oaoa roa te mau taata no te mea e nehenehe ta te mau tamarii e haere i te fare haapiiraa.
stop_words: [te]
content_words: [iritihia]
