# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Ikiraro gishya cyafunguwe ejo mu mujyi. |
    Abaturage bavuga ko ari cyo kirekire mu gihugu, kandi ko bishimye cyane.
same_stem:
  - [igihugu, gihugu, ibihugu]
stop_words: [mu]
content_words: [cyafunguwe]
