# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    പുതിയ പാലം ഡോ. നായർ ഇന്നലെ തുറന്നു. |
    ഇത് നഗരത്തിലെ ഏറ്റവും നീളമുള്ള ഒരു പാലമാണ്.
same_stem:
  - [നഗരത്തിലെ, നഗരത്തിൽ]
stop_words: [ഒരു]
content_words: [തുറന്നു]
