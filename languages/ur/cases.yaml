# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - شہر میں نیا پل کھل گیا ہے۔ | کیا یہ پرانے پل سے لمبا ہے؟ | لوگوں نے کہا کہ اس کی ضرورت تھی۔
same_stem:
  - [کتاب, کتابیں, کتابوں]
stop_words: [میں]
content_words: [پل]
