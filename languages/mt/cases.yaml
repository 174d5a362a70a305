# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Il-pont il-ġdid infetaħ ilbieraħ fil-belt. |
    Huwa l-itwal wieħed fil-pajjiż u kulħadd jista' jgħaddi minnu.
stop_words: [li]
content_words: [ilbieraħ]
