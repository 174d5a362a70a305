# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    نئين پل ڪالهه شهر ۾ کولي وئي. |
    اها ملڪ جي سڀ کان ڊگهي پل آهي ۽ ماڻهو خوش آهن.
stop_words: [جي]
content_words: [ڪالهه]
