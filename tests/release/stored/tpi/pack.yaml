# The lists in this pack are model-written, and unchecked by native speakers.
format: 1
code: tpi
name: Tok Pisin
aliases: [Neo-Melanesian]

words:
  letters: a-z

sentences:
  abbreviations: [Dr., Fr., Mt., Sr.]

stop_words:
  # The language is detected by these. The whole list comes from plugin.py.
  common: [i, long, bilong, ol, na, em, bai, dispela, olsem, wanpela, no, bin]
