# These cases are model-written, and unchecked by native speakers.
format: 2

sentences:
  - >-
    الكنطرة الجديدة انفتحت يامس فالدشرة. |
    ؤگال الوالي عنو ذاك ماهو شي ساهل ؤ الناس الي هون فرحانة بيه ياسر.
stop_words: [الي]
content_words: [الكنطرة]
