# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Dr. Botha het die nuwe brug oor die rivier geopen. |
    Dit is die langste brug in die land en sal vir baie mense van nut wees.
same_stem:
  - [boek, boeke]
stop_words: [die]
content_words: [brug]
