# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    E a dolavi e nanoa na wavu vou ena koro. |
    Era marau vakalevu na lewenivanua ni sa rawa ni ra lako kina ki koronivuli.
stop_words: [na]
content_words: [dolavi]
