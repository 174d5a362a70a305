# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: bs
name: Bosnian
aliases: [bos, bosanski]
extends: hr

stop_words:
  add: [
    rekao, više, rekla, ima, sada, ovo, šta, uvijek, toga, tokom, može, nekoliko, im, jedan, mogu,
    ovaj, protiv, kaže, međutim, možda, put, način, čak, jako, prvi, gdje, nikada, mogla, svih,
    mogli, zato, mnogo, bude, g, diljem, onima, kasnije, ovdje, baš, ali, također, on, ona, oni, to,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [ali, međutim, zato, također, on, ona, oni, to]
  # What a headline may not drop.
  negations: [ne, nije, nisu, nikada]
  conditions: [ako, ukoliko]
