# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: bo
name: Tibetan
aliases: [bod, tib, བོད་ཡིག]

words:
  letters: "\u0F40-\u0FBC"

sentences:
  tight_marks: ["།", "༎"]

stop_words:
  common: [པ, དང, པའི, ཡོད, ལ, ཀྱི, ནས, རེད, དེ, གྱི, ཞིག, མི]
  add: [
    ནི, གི, བྱས, བ, དུ, མ, པར, ལས, པོ, ན, བའི, གིས, ཡིན, མེད, ནང, རང, ང, ཚོས, ཐོག, འདི, ཀྱང, སུ, བར,
    ཏུ, ཡང, འོན, ཞེས, ཡིས, གང, དེས, མིན, ཁོས, བས, ཅན, ཆེད, དེར, ཙམ, ཟད, ཇི, བཅས, ནམ, སྟེ, ཁོ, ཁོང,
    ཀྱིས, གྱིས, མོ, བྱ, ཅེས, དག, སྐབས, དགོས, ཉིད, ཟེར, ངས, རྣམས, ཏེ, ཕྱིར, ཚོའི, ཚོ, ཤིག, ཅིག, ཅི,
    ངའི, མོའི, འདིའི, དེའི, འདུག, ཡི, བྱེད, ཞིང, ཅིང,
  ]

lists:
  # Openings that lean on the sentence before.
  dangling: [འོན་ཀྱང, ཡིན་ནའང, དེར་བརྟེན, ཁོང]
  # What a headline may not drop.
  negations: [མ, མི, མེད, མིན]
  conditions: [གལ་ཏེ]
  # Syllables after which a shad or a space ends no sentence. plugin.py reads them.
  continuing: [
    དང, ཅིང, ཞིང, ཤིང, ནས, ཏེ, སྟེ, དེ, ལ, ན, ཀྱང, ཡང, ལས, བས, ཀྱི, གི, གྱི, ཀྱིས, གིས, གྱིས, པར,
    བར, ཕྱིར, ཟད, སྐབས, རྗེས, ལྟར, རུང, ལུ, ཅིན, སྦེ, ལོ, ནང, ཚོད, འོག, དེར,
  ]
