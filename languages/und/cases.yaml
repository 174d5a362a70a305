# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - Qwa zel morin. | Tavi lo? | Brenu!
  - ᏣᎳᎩ ᎦᏬᏂᎯᏍᏗ。|ᎠᏂᏴᏫᏯ ᎠᎴ ᎤᏂᏣᏘ。
same_stem:
  - [Zel, zel]
content_words: [the]
