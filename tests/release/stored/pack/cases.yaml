# What the pack must get right. `holsum languages check` runs these.
format: 1

# Texts with | where a sentence ends, as in:  - "Dr. Ek came. | She left."
sentences: []
# Forms of one word, as in:  - [boat, boats]
same_stem: []
# Words that must be kept apart, as in:  - [news, new]
different_stems: []
# Words that must be on the stop list, and words that must not.
stop_words: []
content_words: []
