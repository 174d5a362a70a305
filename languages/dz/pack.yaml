# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: dz
name: Dzongkha
aliases: [dzo, རྫོང་ཁ]
extends: bo

stop_words:
  add: [ལུ, ཨིན, འབད, ཚུ, མས, སྦེ, སླབ, རུང, འོང, ཅིན, ནུག, བཟུམ, ཁྱོད, མེན, ཨིནམ, ཡོདཔ, པས, འབདཝ]

lists:
  # Openings that lean on the sentence before.
  dangling: [ཨིན་རུང, དེ་འབདཝ་ལས]
  # What a headline may not drop.
  negations: [མེན]
