# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    కొత్త వంతెనను డా. రావు నిన్న ప్రారంభించారు. |
    ఇది నగరంలో అత్యంత పొడవైన వంతెన.
same_stem:
  - [వంతెన, వంతెనను]
stop_words: [మరియు]
content_words: [ప్రారంభించారు]
