# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Ibhulorho entsha ivulwe izolo edolophini. |
    Abantu bayavuya kuba abantwana bayakwazi ukuya esikolweni ngokukhawuleza, kwaye akukho mntu uhlawulayo.
same_stem:
  - [abantu, umntu]
stop_words: [ukuba]
content_words: [edolophini]
