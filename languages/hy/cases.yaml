# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Նոր կամուրջը բացվել է երեկ։ |
    Այս կամուրջը երկար է և կառուցվել է քաղաքի համար: |
    Մարդիկ գոհ են։
same_stem:
  - [քաղաք, քաղաքի]
stop_words: [համար]
content_words: [կամուրջ]
