# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    Cn. Pompeius pontem in flumine fecit. |
    Milites, qui cum eo erant, ad urbem venerunt, sed hostes non viderunt et ex agris discesserunt.
same_stem:
  - [rosa, rosam, rosārum]
stop_words: [et]
content_words: [res]
