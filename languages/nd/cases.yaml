# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Ibholoho elitsha livulwe izolo edolobheni. |
    Abantu bathi bayathokoza ngoba abantwana sebesiya esikolo kuhle njalo kabasesabi lutho.
same_stem:
  - [abantu, umuntu]
stop_words: [ukuthi]
content_words: [edolobheni]
