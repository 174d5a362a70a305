# The lists in this file are model-written, and unchecked by native speakers.
format: 1
code: hi
name: Hindi
aliases: [hin, हिन्दी, हिंदी]

words:
  letters: "\u0900-\u0932\u0935-\u096F"

sentences:
  # Latin initials, as they are spelt.
  abbreviations: [
    डॉ., डा., प्रो., पं., श्री., रु., मि., स्व., कु., ए., बी., सी., डी., एफ., एच., आई., जे., के.,
    एल., एम., एन., ओ., पी., आर., एस., टी., यू., वी.,
  ]
  final_abbreviations: [ई., ई.पू.]

stop_words:
  stopwordsiso: hi
  common: [के, में, की, है, और, से, को, का, ने, पर, कि, हैं, यह, भी, एक, लिए, नहीं, इस, किया, या]
  keep: [वर्ग, घर]

stemmer:
  snowball: hindi
