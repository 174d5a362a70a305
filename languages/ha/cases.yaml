# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - Dr. Musa ya buɗe sabuwar gada a cikin gari. | Mutane da yawa sun zo kuma ba su biya kuɗi ba.
same_stem:
  - [gida, gidan, gidansa]
stop_words: [kuma]
content_words: [gada]
