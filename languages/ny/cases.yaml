# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Mlatho watsopano unatsegulidwa dzulo mumzinda. |
    Anthu akusangalala chifukwa ana akupita kusukulu mosavuta, ndipo palibe amene akulipira.
stop_words: [ndi]
content_words: [unatsegulidwa]
