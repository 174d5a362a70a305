# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Tus choj tshiab tau qhib nag hmo hauv lub nroog. |
    Cov neeg zoo siab heev vim lawv mus kawm ntawv tau yooj yim.
stop_words: [rau]
content_words: [tshiab]
