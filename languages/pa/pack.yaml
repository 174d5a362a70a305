# Induced with `holsum languages new` from 55 articles of NTREX-128 (Federmann, Kocmi and Xin 2022,
# CC BY-SA 4.0), then corrected. The corrections and the named lists are model-written, and
# unchecked by native speakers.
format: 2
code: pa
name: Punjabi
aliases: [pan, panjabi, ਪੰਜਾਬੀ]

words:
  letters: "\u0A01-\u0A75"

sentences:
  tight_marks: ["|"]
  abbreviations: [ਯੂ.ਐਸ., ਡਾ., ਪ੍ਰੋ., ਸ., ਰੁ., ਐਸ., ਐਮ., ਐਨ., ਆਰ., ਐਲ.]

stop_words:
  common: [ਹੈ, ਦੇ, ਨੂੰ, ਨੇ, ਅਤੇ, ਵਿੱਚ, ਕਿ, ਦੀ, ਇੱਕ, ਲਈ, ਦਾ, ਤੋਂ]
  add: [
    ਕਿਹਾ, ਸੀ, ਤੇ, ਇਹ, ਨਾਲ, ਉਹ, ਹਨ, ਨਹੀਂ, ਕਰਨ, ਇਸ, ਜੋ, ਕੀਤਾ, ਉਸ, ਹੋ, ਕਰ, ਵਿਚ, ਵੀ, ਆਪਣੇ, ਗਿਆ, ਜਿਸ,
    ਉਨ੍ਹਾਂ, ਮੈਂ, ਕੀਤੀ, ਬਹੁਤ, ਪਰ, ਰਿਹਾ, ਬਾਅਦ, ਜਦੋਂ, ਹੀ, ਹਾਂ, ਉਸਨੇ, ਰਹੇ, ਕੁਝ, ਵਾਲੇ, ਤਾਂ, ਸਨ, ਹੋਏ, ਹੋਰ,
    ਹੋਣ, ਅਸੀਂ, ਬਾਰੇ, ਕਰਦੇ, ਗਈ, ਤੱਕ, ਮੈਨੂੰ, ਦੁਆਰਾ, ਦੀਆਂ, ਕਿਸੇ, ਕਿਉਂਕਿ, ਕੀ, ਕੇ, ਜਾਂ, ਉੱਤੇ, ਸਭ, ਆਪਣੀ,
    ਸਕਦਾ, ਕੋਈ, ਤੌਰ, ਤੁਸੀਂ, ਹੋਇਆ, ਪਹਿਲਾਂ, ਵੱਧ, ਬਾਹਰ, ਜਾ, ਜਿਵੇਂ, ਹੁਣ, ਰਹੀ, ਵਾਰ, ਸਾਰੇ, ਸਾਡੇ, ਹਾਲਾਂਕਿ,
    ਸਕਦੇ, ਜਾਣ, ਹਰ, ਰੂਪ, ਵਿੱਚੋਂ, ਕਰਕੇ, ਆਪ, ਮੇਰੇ, ਦੇਣ, ਵਾਲਾ, ਜੇ, ਨਾ, ਲੈ, ਕੁੱਝ, ਕਦੇ, ਵਾਪਸ, ਚਾਹੀਦਾ,
    ਸਕਦੀ, ਆਪਣਾ, ਹੋਈ, ਲੈਣ, ਉਸਨੂੰ, ਲੋੜ, ਦੌਰਾਨ, ਕੀਤੇ, ਰੱਖਣ, ਅਜੇ, ਤੁਹਾਨੂੰ, ਕਿਵੇਂ, ਫਿਰ, ਅਗਲੇ, ਮਤਲਬ, ਮੁੜ,
    ਠੀਕ, ਮੇਰਾ, ਅੰਦਰ, ਇਸਦੇ, ਬਣ, ਦੇਖਣ, ਆਮ, ਪਾਉਣ, ਆ, ਆਇਆ,
  ]

stemmer:
  suffixes: [ਆਂ, ਣ, ਤਾ, ਗੇ, ਵਾਂ, ਅਨ, ਗੀ]
  repeat: true
  length: 4
  compound: 9

lists:
  # Openings that lean on the sentence before.
  dangling: [ਪਰ, ਅਤੇ, ਹਾਲਾਂਕਿ, ਇਸ ਲਈ, ਉਹ, ਉਸ, ਉਨ੍ਹਾਂ, ਇਹ]
  # What a headline may not drop.
  negations: [ਨਹੀਂ, ਨਾ]
  conditions: [ਜੇ, ਜੇਕਰ]
  # Structure: how a document's parts are named. docs/structure.md says what each list does.
  abstract_headings: [ਸਾਰ]
  reference_headings: [ਹਵਾਲੇ]
  contents_headings: [ਤਤਕਰਾ]
  caption_labels: [ਚਿੱਤਰ, ਸਾਰਣੀ]
  credit_labels: [ਸਰੋਤ]
  keyword_labels: [ਮੁੱਖ ਸ਼ਬਦ]
  chapter_labels: [ਅਧਿਆਇ]
