# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Buroho ntswa yo vulwa mulovha ḓoroboni. |
    Vhathu vho takala ngauri vhana vha vho kona u ya tshikoloni nga u ṱavhanya.
stop_words: [u]
content_words: [ḓoroboni]
