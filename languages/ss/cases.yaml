# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    Libhuloho lelisha livulwe itolo edolobheni. |
    Bantfu bayajabula ngobe bantfwana sebakhona kuya esikolweni, futsi batsi loku kuhle kakhulu.
stop_words: [kutsi]
content_words: [edolobheni]
