# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Bhiriji idzva rakavhurwa nezuro muguta. |
    Vanhu vari kufara nekuti vana vava kuenda kuchikoro zviri nyore.
stop_words: [kuti]
content_words: [rakavhurwa]
