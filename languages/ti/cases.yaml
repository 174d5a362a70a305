# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    እቲ ሓድሽ ድልድል ትማሊ ኣብ ከተማ ተኸፊቱ። |
    እዚ ኣብታ ሃገር እቲ ዝነውሐ ድልድል እዩ።
stop_words: [ናይ]
content_words: [ድልድል]
