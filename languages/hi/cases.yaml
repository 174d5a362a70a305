# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - >-
    डॉ. शर्मा ने नए पुल का उद्घाटन किया। |
    यह पुल नदी पर बना है और शहर के लोगों को बाज़ार से जोड़ता है।
same_stem:
  - [किताब, किताबें, किताबों]
stop_words: [और]
content_words: [पुल]
