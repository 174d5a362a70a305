# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    E mepere àkwà mmiri ọhụrụ ahụ ụnyaahụ n'obodo. |
    Ọtụtụ ndị mmadụ nwere obi ụtọ maka na ụmụaka ga-aga akwụkwọ ngwa ngwa.
stop_words: [na]
content_words: [ụnyaahụ]
