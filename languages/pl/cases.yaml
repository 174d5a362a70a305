# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Nowy most otworzył prof. Nowak w 2020 r. w Toruniu. |
    Jest to najdłuższy most w kraju i jeżdżą po nim m.in. autobusy, ale nie tramwaje.
same_stem:
  - [most, mostu, mostem]
stop_words: [się]
content_words: [most]
