# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    ਨਵਾਂ ਪੁਲ ਡਾ. ਸਿੰਘ ਨੇ ਕੱਲ੍ਹ ਖੋਲ੍ਹਿਆ। |
    ਇਹ ਸ਼ਹਿਰ ਦਾ ਸਭ ਤੋਂ ਲੰਬਾ ਪੁਲ ਹੈ\| |
    ਲੋਕ ਖੁਸ਼ ਹਨ।
stop_words: [ਹੈ]
content_words: [ਖੋਲ੍ਹਿਆ]
