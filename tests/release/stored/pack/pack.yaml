# Induced from 10,860 words of raw text.
# Edit it, then run `holsum languages check` on this folder. A key with no value is left out.
format: 1
code: qaa
name: qaa
# Other names that -l accepts.
aliases: []
# The pack to inherit from. Its lists are added to those below.
# extends: und

words:
  # The alphabet in lower case; a-z is a range. Text in other letters is not detected as this.
  letters: abcdefghiklmnoprstuvwxy
  # Accents and other characters that make no difference to a word, as in "\u0301".
  ignore:
  # Spellings to change before words are compared, as in {ſ: s}.
  replace: {}
  # Short words that an apostrophe joins to another, as in [l', "'r"].
  elisions: []

sentences:
  # Marks that end a sentence, beyond . ! ? and those of the major scripts.
  marks: []
  # These never end a sentence.
  abbreviations: [a.m., farms.]
  # These end one only before a stop word with a capital.
  final_abbreviations: []
  # Whether a short number with a full stop is an ordinal: true or false.
  ordinals:

stop_words:
  # The code of a list in the stopwordsiso package, if it has one for the language.
  stopwordsiso:
  # Words that nearly every page holds. The language is detected by them.
  common: [
    the, a, mill, to, and, of, tide, in, pond, that, on, will, flour, at, wheel, water, for, grind,
    have, wall,
  ]
  # The other words that say nothing of a topic. Take out any that do.
  add: [
    years, its, is, when, by, trust, two, again, after, ninety, gates, only, out, under, about,
    five, work, every,
  ]
  # Words to take off an inherited or stopwordsiso list.
  keep: []

stemmer:
  # The name of a Snowball stemmer. If the language has one, use it in place of the rest.
  snowball:
  # The longest prefix and the longest suffix that fit are taken off.
  prefixes:
  suffixes:
  # No affix is taken off if it would leave fewer characters than this.
  shortest:
  # What is left is cut to this many characters.
  length:
