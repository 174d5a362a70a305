# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    ស្ពានថ្មីត្រូវបានបើកកាលពីម្សិលមិញ។ |
    ប្រជាជននៅក្នុងទីក្រុងសប្បាយចិត្តណាស់។
stop_words: [បាន]
content_words: [ម្សិលមិញ]
