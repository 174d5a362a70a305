# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    يېڭى كۆۋرۈك تۈنۈگۈن شەھەردە ئېچىلدى. |
    بۇ دۆلەتتىكى ئەڭ ئۇزۇن كۆۋرۈك.
same_stem:
  - [كۆۋرۈك, كۆۋرۈكنىڭ]
stop_words: [بۇ]
content_words: [تۈنۈگۈن]
