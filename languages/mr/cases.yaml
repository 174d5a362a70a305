# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - डॉ. जोशी यांनी नवीन पुलाचे उद्घाटन केले. | हा पूल नदीवर आहे आणि या पुलामुळे वेळ वाचणार आहे.
same_stem:
  - [शहर, शहरात, शहराच्या]
stop_words: [आणि]
content_words: [काम]
