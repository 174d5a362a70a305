# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    نوی پل پرون په ښار کې پرانیستل شو. |
    دا د هېواد تر ټولو اوږد پل دی او خلک ورته خوشحاله دي.
stop_words: [د]
content_words: [پرانیستل]
