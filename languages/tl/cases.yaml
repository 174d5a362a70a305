# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Binuksan ni Gng. Reyes ang bagong tulay sa bayan. |
    Ito ay para sa mga tao na hindi na kailangang sumakay ng bangka.
same_stem:
  - [luto, magluto]
stop_words: [mga]
content_words: [tulay]
