# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: ml
name: Malayalam
aliases: [mal, മലയാളം]

words:
  letters: "\u0D00-\u0D7F"

sentences:
  abbreviations: [ഡോ., പ്രൊഫ., ശ്രീ., അഡ്വ., എം., എസ്., എൻ., ആർ., എൽ., യു.എസ്.]
  # Words that carry a sentence on from a quotation.
  quotatives: [എന്ന്, എന്നു, എന്നാണ്]

stop_words:
  common: [ഒരു, പറഞ്ഞു, ഈ, അദ്ദേഹം, ഞാൻ, അവർ, എന്നാൽ, എന്ന്, എന്ന, ഇത്, തന്റെ, നിന്ന്]
  add: [
    തന്നെ, അത്, എന്റെ, കൂടുതൽ, വളരെ, ഇപ്പോൾ, നടന്ന, കാരണം, താൻ, ഏറ്റവും, എനിക്ക്, തുടർന്ന്, ഞങ്ങൾ,
    നിങ്ങൾ, വരെ, കുറിച്ച്, ശേഷം, കൊണ്ട്, പോലെ, എന്നാണ്, മറ്റ്, ആ, നിങ്ങൾക്ക്, പറയുന്നു, കൂടാതെ,
    നമ്മൾ, ചില, നിന്നുള്ള, നമ്മുടെ, എന്നും, ഇതൊരു, ഞങ്ങളുടെ, എന്നെ, എന്നിരുന്നാലും, ഇപ്പോഴും,
    ചെയ്യും, എല്ലാ, ഇന്ന്, ആദ്യ, നിലയിൽ, വഴി, എന്നോട്, ഒരിക്കലും, അല്ലെങ്കിൽ, എന്തെങ്കിലും,
    മാത്രമാണ്, പോലുള്ള, ഇവിടെ, അതിനാൽ, മുമ്പ്, ചിലർ, മറ്റൊരു, ഓരോ, എങ്ങനെ, ഉടനീളം, ഇല്ലാതെ, ഓ,
    പക്ഷേ,
  ]

stemmer:
  suffixes: [
    ത്, യുടെ, ക്ക്, യിൽ, ത്തിൽ, ത്തെ, ച്ചു, വും, ങ്ങൾ, യിലെ, യെ, ക്കാൻ, മെന്ന്, തെന്ന്, ളെ, തിന്,
    ങ്ങളിൽ, ത്തിന്, ങ്ങളും, തിൽ, യായ, മ്പോൾ, കളെ, പ്പോൾ, വെന്ന്, ത്തിലെ, ത്തിന്റെ, ത്തിലേക്ക്,
    ങ്ങളുടെ, ങ്ങളെ,
  ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [എന്നാൽ, പക്ഷേ, അതിനാൽ, അദ്ദേഹം, അവർ, ഇത്]
  # What a headline may not drop.
  negations: [ഇല്ല, അല്ല]
  conditions: [എങ്കിൽ]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [സംഗ്രഹം]
  reference_headings: [അവലംബം]
  contents_headings: [ഉള്ളടക്കം]
  caption_labels: [ചിത്രം, പട്ടിക]
  credit_labels: [കടപ്പാട്]
  keyword_labels: [താക്കോൽ വാക്കുകൾ]
  chapter_labels: [അധ്യായം]
