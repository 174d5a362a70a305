# These cases are model-written, and unchecked by native speakers.
format: 1

sentences:
  - הגשר החדש נפתח אתמול על הנהר. | הוא לא רק ארוך, אלא גם מחבר את שני הצדדים של העיר.
same_stem:
  - [ספר, הספר, ספרים]
stop_words: [של]
content_words: [גשר]
