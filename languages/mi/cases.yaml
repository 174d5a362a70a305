# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    I whakatuwheratia te piriti hou inanahi i te tāone. |
    Kei te harikoa ngā tāngata, ā, ka hīkoi ngā tamariki ki te kura.
stop_words: [te]
content_words: [whakatuwheratia]
