# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Ubulalo ubupya bwaliswilwe mailo mu musumba. |
    Abantu abengi baleya ku masukulu no ku ncito pa bulalo ubu.
same_stem:
  - [abantu, umuntu]
stop_words: [mu]
content_words: [bwaliswilwe]
